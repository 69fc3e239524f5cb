// How the marking page shows its reading of a file, and lets the teacher correct it.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { link, press, test } from "./app";
import { EXAMPLE, expectGrid, give } from "./marking";

test("each column's role stands over its first rows, and can be changed", async ({ page }) => {
  await page.goto(link("marking"));
  await page.locator("input[type=file]").setInputFiles(EXAMPLE);
  const preview = page.getByRole("table", { name: "How the file was read" });
  await expect(preview.locator("option:checked")).toHaveText([
    ...["Not marked", "ID or e-mail", "Name"],
    ...["Answers", "Answers", "Answers"],
  ]);
  await expect(preview.locator("tbody tr").first()).toContainText("Ada(7-8/8)*4");
  await expect(page.getByLabel("Encoding")).toHaveValue("utf-8");

  const hand = page.getByLabel("The hand of column 4");
  await expect(hand).toHaveValue("4 7 8 8 → 24");
  await hand.fill("4 7 8 8 = 27");
  await hand.press("Enter");
  await page.getByLabel("What column 6 holds").selectOption("Not marked");
  await expectGrid(page, ["Ada W R 1", "Bo W W 0", "陈静 W T 0", "Dee R T 1"]);
});

test("doubts are asked as choices, and nothing is marked before them", async ({ page }) => {
  await page.goto(link("marking"));
  await give(page, "Wer?,Q1. 4 6,Q1b. 6 4,Q2. Make ten from 2 5,Wo?\nAda,4+6,4*6,2*5,Ulm\n");
  const doubts = page.locator(".doubt");
  await expect(doubts).toHaveCount(3);
  await expect(page.locator("main")).not.toContainText("--");

  await press(page, "These are the names");
  await doubts.filter({ hasText: "may be a key" }).getByText("Leave it out").click();
  await expect(doubts).toHaveCount(1);
  await expect(page.locator(".grid")).toHaveCount(0);
  await doubts.getByRole("textbox").fill("two and five");
  await press(page, "Mark this column");
  await expect(doubts).toContainText("is neither a hand");
  await doubts.getByRole("textbox").fill("2 5 -> 10");
  await press(page, "Mark this column");
  await expectGrid(page, ["Ada W R 1"]);
});

test("a table whose headings say nothing can still be marked", async ({ page }) => {
  await page.goto(link("marking"));
  await give(page, "Wer,Aufgabe,Lösung\nAda,4 6,4*6\nBo,4 6,4+6\n");
  await page.getByLabel("What column 1 holds").selectOption("Name");
  await page.getByLabel("What column 2 holds").selectOption("The row’s question");
  await page.locator(".doubt", { hasText: "has calculations" }).getByText("Mark this").click();
  await expectGrid(page, ["Ada R 1", "Bo W 0"]);
});

test("an encoding is chosen by how it reads", async ({ page }) => {
  await page.goto(link("marking"));
  await give(page, Buffer.from("Name,4 6\n\xdf\xed\xe0,4*6\n", "latin1"));
  await expect(page.locator("main")).not.toContainText("--");
  await page.getByRole("button", { name: "Яна" }).click();
  await expectGrid(page, ["Яна R 1"]);

  // These bytes of GBK happen to be UTF-8 too.
  await give(page, Buffer.from("Name,4 6\n\xc3\xab\xc3\xab,4*6\n", "latin1"));
  await expectGrid(page, ["ëë R 1"]);
  await page.getByLabel("Encoding").selectOption("gb18030");
  await expectGrid(page, ["毛毛 R 1"]);
});

test("a mistyped code is picked from the versions of the class's worksheet", async ({ page }) => {
  await page.goto(link("marking"));
  await give(page, "Name,Code,Q1\nAda,A0007-C5216B,7-7+11+13\nBo,A0007-C5226,6-6+12+12\n");
  await expectGrid(page, ["Ada R 1", "Bo T 0"]);
  const picker = page.getByLabel("The right code for Bo");
  await expect(picker.locator("option")).toHaveCount(4);
  await picker.selectOption({ index: 1 });
  await expect(picker).toHaveValue("A0007-C52268");
  await expectGrid(page, ["Ada R 1", "Bo R 1"]);
});

interface Case {
  kind: string;
  text: string;
  flags: string[];
  encoding?: string;
  totals?: Record<string, number>;
}

const SHARED = `${process.env.MAKE24_SHARED ?? "../../shared"}/files.jsonl`;
const lines = existsSync(SHARED) ? readFileSync(SHARED, "utf8").trim().split("\n") : [];
const cases = lines.map((line) => JSON.parse(line) as Case);

for (const [at, { kind, text, flags, encoding, totals }] of cases.entries()) {
  if (!totals) continue;
  test(`shared case ${at + 1}: ${kind}`, async ({ page }) => {
    const [flag, value = ""] = flags;
    await page.goto(link("marking", flag && !encoding ? { [flag.slice(2)]: value } : {}));
    await give(page, execFileSync("iconv", ["-t", encoding ?? "utf-8"], { input: text }));
    if (encoding) {
      const [name = ""] = Object.keys(totals);
      await page.locator(".encodings button", { hasText: name }).first().click();
    }
    await page.locator(".doubt, .grid").first().waitFor();
    if (await page.locator(".doubt").count()) {
      expect(cases[at]).toMatchObject({ may_ask: true });
      return expect(page.locator(".grid")).toHaveCount(0);
    }
    const rows = page.locator(".grid tbody tr");
    if (totals.rows) return expect(rows).toHaveCount(totals.rows);
    await expect(rows).toHaveText(Object.entries(totals).map(([name, total]) => `${name}${total}`));
  });
}
