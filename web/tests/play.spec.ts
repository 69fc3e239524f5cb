import { expect, type Locator, type Page } from "@playwright/test";
import { cardsOnTable, link, press, tap, test, typeLine } from "./app";
import { ask, solutionOf } from "./core";

const hand = (cards: string, rules = {}): string =>
  link("play", { mode: "practice", hand: cards, ...rules });
const heading = (page: Page, name: string): Locator =>
  page.getByRole("heading", { name, exact: true });

async function solveHand(page: Page): Promise<void> {
  await typeLine(page, solutionOf((await cardsOnTable(page)).join(" ")));
}

test("taps merge cards, and the target ends the hand", async ({ page }) => {
  await page.goto(hand("4 9 10 13"));
  await tap(page, "10 - 4");
  await expect(page.getByRole("button", { name: "6 = 10 − 4", pressed: true })).toBeVisible();
  await tap(page, "+ 9");
  await press(page, "Undo");
  await expect.poll(() => cardsOnTable(page)).toEqual(["6 = 10 − 4", "9", "13"]);
  await tap(page, "13 - 9 * 6");
  await expect(heading(page, "Solved")).toBeVisible();
  await expect(page.getByText("(13 − 9) × (10 − 4) = 24")).toBeVisible();
  await press(page, "Next hand");
  expect(await cardsOnTable(page)).toHaveLength(4);
});

test("the other ways leave out the player's own", async ({ page }) => {
  await page.goto(hand("3 3 8 8"));
  await typeLine(page, "(8)/(3-(8/3))");
  await expect(page.getByText("That is the only way.")).toBeVisible();
});

test("the keyboard alone plays a hand", async ({ page }) => {
  await page.goto(hand("1 2 3 4"));
  await cardsOnTable(page);
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  for (let step = 0; step < 3; step++) {
    await expect.poll(() => cardsOnTable(page)).toHaveLength(4 - step);
    for (const key of ["*", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  }
  await expect(page.getByRole("button", { name: "Next hand" })).toBeFocused();
});

test("the core refuses a step that the rules forbid", async ({ page }) => {
  await page.goto(hand("3 3 8 8", { values: "whole" }));
  await tap(page, "8 / 3");
  await expect(page.locator(".talk .fault")).toContainText("whole");
  expect(await cardsOnTable(page)).toHaveLength(4);
});

test("a dealt card can win by itself, where the rules let it", async ({ page }) => {
  await page.goto(hand("24 3", { use: "some" }));
  await tap(page, "24");
  await expect(heading(page, "Solved")).toBeVisible();
});

test("a refused line stays, and the page's own keys mend it", async ({ page }) => {
  await page.goto(hand("4 9 10 13"));
  await typeLine(page, "10-5");
  await expect(page.locator(".talk .fault")).toContainText("5");
  await press(page, "Erase");
  await page.getByRole("group", { name: "Symbols" }).getByText("4").click();
  await press(page, "Enter");
  await expect.poll(() => cardsOnTable(page)).toContain("6 = 10 − 4");
  await expect(page.getByRole("textbox")).toHaveValue("");
});

test("hints lead up to the answer", async ({ page }) => {
  await page.goto(hand("3 3 8 8"));
  for (let stage = 1, last = false; !last; stage++) {
    const hint = ask("hint", { puzzle: "3 3 8 8", moves: [], stage, options: {} });
    await press(page, "Hint");
    await expect(page.locator(".talk .hint")).toContainText(hint.message, { ignoreCase: true });
    last = hint.last;
  }
  await expect(page.locator(".talk .hint")).toContainText("8 ÷ (3 − 8 ÷ 3)");
});

test("no solution wins only where it is true", async ({ page }) => {
  await page.goto(hand("1 1 1 1", { any: "on" }));
  await press(page, "No solution");
  await expect(heading(page, "Solved")).toBeVisible();
  await page.goto(hand("1 2 3 4", { any: "on" }));
  await press(page, "No solution");
  await expect(heading(page, "There is a solution")).toBeVisible();
});

test("reload and Back keep the position", async ({ page }) => {
  await page.goto("");
  const [first, second] = await cardsOnTable(page);
  await typeLine(page, `${first}+${second}`);
  await expect.poll(() => cardsOnTable(page)).toHaveLength(3);
  const position = await cardsOnTable(page);
  await page.reload();
  expect(await cardsOnTable(page)).toEqual(position);
  await page.getByRole("link", { name: "Solve" }).click();
  await page.goBack();
  expect(await cardsOnTable(page)).toEqual(position);
});

test("the daily five build a streak, and give a result to share", async ({ page, context }) => {
  test.slow();
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  for (const [day, streak] of [
    ["2027-02-28", 1],
    ["2027-03-01", 2],
    ["2027-03-03", 1],
  ] as const) {
    await page.clock.setFixedTime(`${day}T12:00`);
    await page.goto(link("play", { mode: "daily" }));
    for (const [round, puzzle] of ask("daily", { day, options: {} }).entries()) {
      expect(await cardsOnTable(page)).toEqual(puzzle.cards);
      await solveHand(page);
      await press(page, round < 4 ? "Next hand" : "See results");
    }
    await expect(page.locator(".figures")).toContainText(`Day streak${streak}`);
  }
  await press(page, "Share");
  const shared = await page.evaluate(() => navigator.clipboard.readText());
  expect(shared).toMatch(/🟩🟩🟩🟩🟩 5\/5.*\n.*day=2027-03-03/);
});

test("a sprint ends with its clock", async ({ page }) => {
  await page.clock.install();
  await page.goto(link("play", { mode: "sprint", seed: "7" }));
  await press(page, "Start");
  expect(await cardsOnTable(page)).toEqual(ask("deal", { options: { seed: "7" } })[0]?.cards);
  await solveHand(page);
  await expect(page.getByText("1 point")).toBeVisible();
  await cardsOnTable(page);
  await expect(page.getByRole("timer")).toHaveText(/^[23]:/);
  await page.clock.runFor(181_000);
  await expect(page.locator(".figures")).toContainText("Score1Time3:00Your best1");
});

test("Countdown scores the nearest value, even after an undo", async ({ page }) => {
  await page.goto(link("play", { mode: "countdown", seed: "1", deck: "100", target: "203" }));
  await press(page, "Start");
  await tap(page, "100 + 100");
  await press(page, "Undo");
  await press(page, "Declare 200");
  await expect(page.locator("#outcome")).toContainText("7 points");
});

test("the rules are checked by the core, and then dealt by", async ({ page }) => {
  await page.goto("");
  await press(page, "Rules");
  await page.getByLabel("Cards in a hand").fill("0");
  await expect(page.getByRole("alert")).toContainText("from 1 to 64");
  await page.getByLabel("Cards in a hand").fill("5");
  await press(page, "Apply");
  await expect.poll(() => cardsOnTable(page)).toHaveLength(5);
});
