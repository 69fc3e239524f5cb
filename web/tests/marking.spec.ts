// The marking page, from a file to the downloaded grid.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, type Page } from "@playwright/test";
import { audit, link, press, test } from "./app";

const EXAMPLE = fileURLToPath(new URL("../../docs/examples/form.csv", import.meta.url));

async function give(page: Page, text: string): Promise<void> {
  const file = { name: "class.csv", mimeType: "text/csv", buffer: Buffer.from(text) };
  await page.locator("input[type=file]").setInputFiles(file);
}

/** Each row as its name, the first letter of each mark, and its total. */
async function expectGrid(page: Page, rows: string[]): Promise<void> {
  const read = (all: Element[]): string[] =>
    all.map((row) =>
      [...row.children]
        .map((cell) => cell.querySelector("[role=img]")?.ariaLabel?.[0] ?? cell.textContent)
        .join(" "),
    );
  await expect.poll(() => page.locator(".grid tbody tr").evaluateAll(read)).toEqual(rows);
}

async function download(page: Page, button: string): Promise<Buffer> {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  return readFileSync(await file.path());
}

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
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "Name\t4 6\r\nBo\t4+6\r\n");
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  await expectGrid(page, ["Bo W 0"]);
});

test("a file that cannot be marked says why, until it has its code", async ({ page }) => {
  await page.goto(link("marking"));
  await give(page, "Name,Age\nAda,9\n");
  await expect(page.getByRole("alert")).toContainText("under the headings 'Name', 'Age'");
  await give(page, "Name,Q1,Q2\nAda,4*1*(13-7),2\n");
  await expect(page.getByRole("alert")).toContainText("have no hands");
  await expect(page.getByRole("alert")).toContainText("with the setting “Worksheet code”");
  await page.getByLabel("Worksheet code").fill("XX");
  await expect(page.getByRole("alert")).toContainText("'XX'");
  await page.getByLabel("Worksheet code").fill("a0001 20110 512pe");
  await expectGrid(page, ["Ada R W 1"]);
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
  ["light", 360, "en-GB"],
  ["dark", 1280, "zh-CN"],
] as const) {
  test.describe(() => {
    test.use({ colorScheme, locale, viewport: { width, height: 720 } });
    test(`no axe violation or sideways scroll in marking: ${colorScheme}`, async ({ page }) => {
      await page.goto(link("marking"));
      await audit(page, ".invitation");
      await page.locator(".invitation button").last().click();
      await audit(page, ".grid");
      await page.locator(".grid thead button").nth(1).click();
      await audit(page, "dialog .answer-item");
    });
  });
}
