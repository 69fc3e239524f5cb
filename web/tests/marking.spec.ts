// The marking page, from a file to the downloaded grid.
import { expect, type Locator, type Page } from "@playwright/test";
import { audit, cutShort, link, press, test } from "./app";
import { download, EXAMPLE, expectGrid, give, paste } from "./marking";

test("a teacher marks the pile and downloads the grid", async ({ page }) => {
  await page.goto(link("marking"));
  await expect(page.getByText("never leave this machine")).toBeVisible();
  await page.locator("input[type=file]").setInputFiles(EXAMPLE);
  await expectGrid(page, ["Ada R R R 3", "Bo R W W 1", "陈静 R T W 1", "Dee W T N 0"]);
  await expect(page.locator(".warnings")).toContainText("'Ada' answered more than once");
  const second = page.locator(".question").nth(1);
  await expect(second).toContainText("50% 1 of 2 right · 2 to mark");
  await expect(second).toContainText("Wrong cards: 1 pupil");
  await expect(page.locator(".question").nth(2)).toContainText("Said it cannot be done: 1 pupil");

  const dees = page.getByRole("group", { name: "Your mark for Q2 · Dee" });
  await dees.getByRole("button", { name: "Right" }).press("Enter");
  await expect(second).toContainText("67% 2 of 3 right · 1 to mark");
  await expect(dees.getByRole("button", { name: "Right", pressed: true })).toBeFocused();
  expect((await download(page, "CSV")).toString().split("\r\n").slice(3, 5)).toEqual([
    '"陈静",1,"? 3×(7+3-2",0,1',
    "Dee,0,1,,1",
  ]);

  // The teacher's mark outlasts a change of settings, and the workbook is one that can be read.
  await page.getByLabel("If a pupil answered twice").selectOption("first");
  await expectGrid(page, ["Ada R R W 2", "Bo R W W 1", "陈静 R T W 1", "Dee W R N 1"]);
  expect((await download(page, "Download for Excel")).subarray(0, 2).toString()).toBe("PK");

  await press(page, "Bo");
  await expect(page.getByRole("dialog", { name: "Bo" })).toContainText("2 is not used");
  expect(await page.evaluate(() => JSON.stringify(localStorage) + location.href)).not.toMatch(
    /Dee/,
  );
});

test("pasted cells are marked by the rules, and stay text", async ({ page }) => {
  await page.goto(link("marking", { values: "whole" }));
  await press(page, "Paste cells");
  const markup = "<img id=made>";
  await page
    .getByLabel("The cells")
    .fill(`姓名\t第1题：1 5 5 5\n${markup}\t5*(5-1/5)\nBo\t${markup}`);
  await press(page, "Mark these");
  await expectGrid(page, [`${markup} W 0`, "Bo T 0"]);
  await expect(page.locator(".pile .written")).toHaveText(markup);
  await expect(page.locator("#made")).toHaveCount(0);
});

test("a file may be dropped or pasted anywhere", async ({ page }) => {
  await page.goto(link("marking"));
  await page.locator(".invitation").waitFor();
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["Name,Question,Answer\nAda,4 6,4*6\n"], "a.csv"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  });
  await expectGrid(page, ["Ada R 1"]);
  page.once("dialog", (dialog) => void dialog.accept());
  await paste(page, "Name\t4 6\r\nBo\t4+6\r\n");
  await expectGrid(page, ["Bo W 0"]);
});

test("a file that cannot be marked says why, until it has its code", async ({ page }) => {
  await page.goto(link("marking"));
  await give(page, "Name,Age\nAda,9\n");
  await expect(page.getByRole("alert")).toContainText("under the headings 'Name', 'Age'");
  await give(page, "Name,Q1,Q2\nAda,4*1*(13-7),2\n");
  await expect(page.getByRole("alert")).toContainText("have no hands");
  await expect(page.getByRole("alert")).toContainText("with “Worksheet code”");
  await page.getByLabel("Worksheet code").fill("XX");
  await expect(page.getByRole("alert")).toContainText("'XX'");
  await page.getByLabel("Worksheet code").fill("a0001 20110 512pe");
  await expectGrid(page, ["Ada R W 1"]);
});

test.describe("the teacher's own marks", () => {
  const MARKED = ["Ada R R R 3", "Bo R W W 1", "陈静 R T W 1", "Dee W R N 1"];
  const dees = (page: Page, name: string): Locator =>
    page.locator(".pile li", { hasText: "Q2 · Dee" }).getByRole("button", { name });

  test.beforeEach(async ({ page }) => {
    await page.goto(link("marking"));
    await press(page, "Try an example");
    await dees(page, "Right").dblclick({ delay: 100 });
    await expectGrid(page, MARKED);
  });

  test("are taken back only by their own button", async ({ page }) => {
    await dees(page, "Right").click();
    expect((await download(page, "CSV")).toString()).toContain("Dee,0,1,,1");
    await dees(page, "Take back").click();
    await expectGrid(page, [...MARKED.slice(0, 3), "Dee W T N 0"]);
  });

  test("stay with their cell when the names or the columns change", async ({ page }) => {
    await page.getByLabel("Column of names").fill("Email Address");
    await expect(page.locator(".grid tbody th").last()).toHaveText("dee@example.org");
    expect((await download(page, "CSV")).toString()).toContain("dee@example.org,0,1,,1");
    await page.getByLabel("What column 4 holds").selectOption("Not marked");
    await expect(page.locator(".grid thead button")).toHaveCount(2);
    expect((await download(page, "CSV")).toString()).toContain("dee@example.org,1,,1");
  });

  test("outlast a stray paste, even after a download", async ({ page }) => {
    const asked: string[] = [];
    page.on("dialog", (dialog) => {
      asked.push(dialog.message());
      void dialog.dismiss();
    });
    await paste(page, "a word");
    await paste(page, "Name\t4 6\nBo\t4+6\n");
    await download(page, "CSV");
    await paste(page, "Name\t4 6\nBo\t4+6\n");
    expect(asked).toEqual([
      expect.stringContaining("have not been downloaded"),
      "Put “Example class” away, and mark what you pasted?",
    ]);
    await expectGrid(page, MARKED);
  });

  test("outlast a change of worksheet, and Stop", async ({ page }) => {
    await page.getByLabel("Worksheet code").fill("A000");
    await expect(page.getByRole("alert")).toContainText("typing mistake");
    await expect(page.getByRole("heading", { name: "Example class" })).toBeVisible();

    // The module is not given this call, so it is still under way when Stop is pressed.
    await page.evaluate(() => {
      const post = Object.getOwnPropertyDescriptor(Worker.prototype, "postMessage") ?? {};
      Worker.prototype.postMessage = () =>
        void Object.defineProperty(Worker.prototype, "postMessage", post);
    });
    await page.getByLabel("Worksheet code").fill("A0001-35BJ");
    await press(page, "Stop");
    await press(page, "Mark again");
    await expectGrid(page, MARKED);
  });
});

test.describe(() => {
  test.use({
    userAgent: "Mozilla/5.0 (Linux; Android 14) Chrome/130.0 Mobile MicroMessenger/8.0.50",
    permissions: ["clipboard-read", "clipboard-write"],
  });
  test("in WeChat the grid is copied, and stays text", async ({ page }) => {
    await page.goto(link("marking"));
    await give(page, 'Name,4 6\n=1+1,4*6\n"""Bo","(4\t=6"\n');
    await press(page, "Copy the grid");
    await expect(page.getByRole("button", { name: "Download for Excel" })).toHaveCount(0);
    await expect(page.getByRole("dialog")).toContainText("cannot save a file");
    await press(page, "Copy");
    await expect(page.getByRole("dialog")).toContainText("Copied");
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
      "Name\tQ1 (4 6)\tTotal\n'=1+1\t1\t1\n'\"Bo\t? (4\\t=6\t0\n",
    );
  });
});

test("a large class is shown a page at a time", async ({ page }) => {
  await page.goto(link("marking"));
  const rows = Array.from({ length: 130 }, (_, at) => `p${at},4${at === 77 ? "*" : "+"}6\n`);
  await give(page, `Name,4 6\n${rows.join("")}`);
  await press(page, "Next");
  await expect(page.getByText("61–120 of 130")).toBeVisible();
  await page.getByLabel("Find a pupil").fill("P77");
  await expectGrid(page, ["p77 R 1"]);
});

for (const [colorScheme, width, locale] of [
  ["light", 320, "en-GB"],
  ["dark", 320, "zh-CN"],
] as const) {
  test.describe(() => {
    test.use({ colorScheme, locale, viewport: { width, height: 720 } });
    test(`no axe violation or sideways scroll in marking: ${colorScheme}`, async ({ page }) => {
      await page.goto(link("marking"));
      await audit(page, ".invitation");
      await page.locator(".invitation button").last().click();
      await audit(page, ".grid");
      expect(await cutShort(page)).toEqual([]);
      await page.locator(".grid thead button").nth(1).click();
      await audit(page, "dialog .answer-item");
      await page.keyboard.press("Escape");
      await give(page, "Name,Q1. 4 6,Q1. 6 4,Q2. Make ten from 2 5\nAda,4*6,6*4,2*5\n");
      await audit(page, ".doubt");
      await give(page, "Name,Code,Q1\nAda,A0007-C5216B,1\nBo,A0007-C5226,1\n");
      await audit(page, ".bad-code");
      await give(page, Buffer.from("Name,4 6\nZo\xeb,4*6\n", "latin1"));
      await audit(page, ".encodings");
    });
  });
}
