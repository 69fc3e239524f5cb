// Markup, formulas, direction marks and escape sequences stay text, wherever a user puts them.
import { expect, type Page } from "@playwright/test";
import { link, press, test } from "./app";

const MARKUP = "<img id=made>";
const TEXT = `${MARKUP}\u202e\u200f\u061c\u2066\x1b[2J`;

/** Once `place` shows the markup as text, no text on the page has a live mark or control. */
async function expectText(page: Page, place: string): Promise<void> {
  await expect(page.locator(place).first()).toContainText(MARKUP);
  await expect(page.locator("#made")).toHaveCount(0);
  const texts = await page.locator("main, .paper").allTextContents();
  expect(texts.join()).not.toMatch(/[^\P{Cc}\t\n]|\p{Bidi_Control}/u);
}

test("in a link", async ({ page }) => {
  for (const [fragment, place] of [
    [link("check", { hand: "1", answer: `1+${TEXT}`, extract: "whole" }), ".source"],
    [link("play", { mode: TEXT }), ".bad-link"],
    [link("check", { answer: "1", [TEXT]: TEXT }), ".chips"],
    [link("play", { hand: TEXT }), ".bad-link"],
    [link("solve", { target: TEXT }), ".fault"],
    [link("class", { seconds: TEXT }), ".bad-link"],
    [link("worksheet", { seed: "1", count: "1", title: TEXT }), ".paper"],
    [link("play", { v: TEXT }), ".bad-link"],
  ] as const) {
    await page.goto(fragment);
    await expectText(page, place);
  }
});

test("in the names of a class game", async ({ page }) => {
  await page.goto(link("class", { rounds: "1" }));
  await page.locator("textarea").fill(`${TEXT}\nBo`);
  await page.locator(".begin button").click();
  await expectText(page, ".scoreboard");
});

test("in a class's file", async ({ page }) => {
  await page.goto(link("marking"));
  const rows = `Name,4 6,${TEXT.replace("2", "")}\n${TEXT},4+6 ${TEXT},x\nBo,=${TEXT},x\nCy,4+\u200f6,x\n`;
  const file = { name: `${TEXT}.csv`, mimeType: "text/csv", buffer: Buffer.from(rows) };
  await page.locator("input[type=file]").setInputFiles(file);
  for (const place of [".grid", ".results-bar", ".preview", ".pile"]) {
    await expectText(page, place);
  }
  await press(page, "Question 1");
  await expectText(page, "dialog .written");
});
