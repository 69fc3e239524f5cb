// The worksheet page, its printed pages, and the codes that the program's tests pin too.
import { readFileSync } from "node:fs";
import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";
import { cutShort, link, press, test } from "./app";
import { ask } from "./core";

const PINNED = JSON.parse(readFileSync("../tests/classroom/worksheet_codes.json", "utf8")) as {
  code: string;
  puzzles: string;
}[];

const CODE = "A0001-C5GF";

async function whenReady(page: Page): Promise<void> {
  await expect(page.locator(".worksheet-actions .primary")).toBeEnabled();
}

async function printedPages(page: Page, format: string): Promise<number> {
  const pdf = await page.pdf({ format });
  return pdf.toString("latin1").match(/\/Type \/Page\b/g)?.length ?? 0;
}

test("a code gives the same puzzles as in the program, and so do its settings", () => {
  for (const { code, puzzles } of PINNED) {
    const hands = ask("worksheetHands", { code, options: {} });
    expect(hands.puzzles.map(({ text }) => text).join(", ")).toBe(puzzles);
    if (hands.versions > 1) continue;
    const { settings } = ask("worksheet", { hand: "", options: { code, "no-key": "on" } });
    const { hand = "", ...options } = settings;
    expect(ask("worksheet", { hand, options: { ...options, "no-key": "on" } }).code).toBe(code);
  }
});

test("the preview follows the controls, and the link keeps it", async ({ page }) => {
  await page.goto(link("worksheet"));
  await expect(page.locator(".page li")).toHaveCount(12);
  await page.getByLabel("Title").fill("5B <img id=made>");
  await page.getByLabel("Puzzles", { exact: true }).fill("6");
  await page.getByLabel("Versions").fill("2");
  await page.getByLabel("Print the answer key").uncheck();
  await whenReady(page);
  await expect(page.locator(".paper h1")).toHaveText(["5B <img id=made>", "5B <img id=made>"]);
  const hands = await page.locator(".hand").allTextContents();
  expect(new Set(hands).size).toBe(12);

  await page.reload();
  await expect(page.locator(".hand")).toHaveText(hands);
  const code = (await page.locator("footer code").last().textContent()) ?? "";
  await press(page, "New hands");
  await expect(page.locator("footer code").last()).not.toHaveText(code);

  await page.getByLabel("Code of a printed sheet").fill(code.toLowerCase());
  await page.keyboard.press("Enter");
  await expect(page.locator(".hand")).toHaveText(hands.slice(6));
  await expect(page.getByLabel("Puzzles", { exact: true })).toHaveValue("6");
});

test("a sheet that cannot be made says why, and cannot be printed", async ({ page }) => {
  for (const [params, reason] of [
    [{ code: "A0001-C5GG" }, "typing mistake"],
    [{ count: "1000000000" }, "from 1 to 100"],
    [{ rules: "year" }, "digits"],
  ] as const) {
    await page.goto(link("worksheet", params));
    await expect(page.getByRole("alert")).toContainText(reason);
    await expect(page.getByRole("button", { name: "Print" })).toBeDisabled();
  }
});

test("the app and the saved file print page for page on A4 and Letter", async ({ page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await page.goto(
    link("worksheet", { seed: "1", count: "20", versions: "2", title: "Long ".repeat(16) }),
  );
  await whenReady(page);
  // Two pages for each version, and one for each key.
  for (const format of ["A4", "Letter"]) expect(await printedPages(page, format)).toBe(6);

  const download = page.waitForEvent("download");
  await press(page, "Save");
  const file = readFileSync(await (await download).path(), "utf8");
  await page.goto("about:blank");
  await page.setContent(file);
  for (const format of ["A4", "Letter"]) expect(await printedPages(page, format)).toBe(6);
});

for (const [locale, colorScheme, width] of [
  ["en-GB", "light", 1280],
  ["zh-CN", "dark", 360],
] as const) {
  test.describe(`in ${locale}, ${colorScheme}, ${width} px`, () => {
    test.use({ locale, colorScheme, viewport: { width, height: 800 } });
    test("the worksheet page fits and is accessible", async ({ page }) => {
      await page.goto(link("worksheet", { code: CODE }));
      await whenReady(page);
      await expect(page.locator(".blanks")).toContainText(locale === "en-GB" ? "Name" : "姓名");
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
      expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    });
  });
}

test("a message names the control, and no label is cut short on a phone", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto(link("worksheet", { level: "rising", count: "900" }));
  await expect(page.getByRole("alert")).toContainText("“Puzzles”");
  expect(await cutShort(page)).toEqual([]);
});
