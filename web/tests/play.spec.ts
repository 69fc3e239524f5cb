import { expect, type Locator, type Page } from "@playwright/test";
import { cardsOnTable, link, middleOf, press, stopTime, tap, test, typeLine } from "./app";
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

test("rules that have not changed keep the hand and its steps", async ({ page }) => {
  await page.goto(hand("4 9 10 13"));
  await tap(page, "10 - 4");
  await press(page, "Rules");
  await page.getByLabel("Cards in a hand").fill("4");
  await press(page, "Apply");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  expect(await cardsOnTable(page)).toEqual(["6 = 10 − 4", "9", "13"]);
});

test("a solved hand can be played again from its link", async ({ page }) => {
  await page.goto(hand("4 9 10 13"));
  await solveHand(page);
  await expect(heading(page, "Solved")).toBeVisible();
  await page.reload();
  await press(page, "Play again");
  expect(await cardsOnTable(page)).toEqual(["4", "9", "10", "13"]);
});

test("a hint at a dead end says how far to undo", async ({ page }) => {
  await page.goto(hand("3 3 8 8"));
  await tap(page, "3 + 3 + 8");
  await expect.poll(() => cardsOnTable(page)).toHaveLength(2);
  await press(page, "Hint");
  await expect(page.locator(".talk .hint")).toContainText("undo 2 steps, back to 3 3 8 8");
});

test("a dealt tile can be declared", async ({ page }) => {
  await page.goto(link("play", { mode: "countdown", seed: "733" }));
  await press(page, "Start");
  await press(page, "Declare 100");
  await expect(page.locator("#outcome")).toContainText("7 points");
});

test("a sprint that was left for Solve sets no record", async ({ page }) => {
  await page.clock.install();
  await page.goto(link("play", { mode: "sprint", seed: "7" }));
  await press(page, "Start");
  await cardsOnTable(page);
  await page.getByRole("link", { name: "Solve" }).click();
  await page.getByLabel("Card 1").waitFor();
  await page.goBack();
  await solveHand(page);
  await expect(page.getByText("1 point")).toBeVisible();
  await cardsOnTable(page);
  await page.clock.runFor(181_000);
  await expect(page.locator(".figures")).toContainText("Score1Time3:00Your best–");
  await expect(page.getByText("sets no record")).toBeVisible();
});

test("a false call of no solution costs a sprint a point and time", async ({ page }) => {
  const isSolvable = (seed: number): boolean =>
    ask("deal", { options: { seed: String(seed), any: "on" } }).some(
      ({ text }) => solutionOf(text) !== "no solution",
    );
  let seed = 0;
  while (isSolvable(seed) || !isSolvable(seed + 1)) seed++;
  await page.goto(link("play", { mode: "sprint", any: "on", seed: String(seed) }));
  await expect(page.getByText("costs 1 point and 15 seconds")).toBeVisible();
  await press(page, "Start");
  for (const score of ["1 point", "0 points"]) {
    await cardsOnTable(page);
    await press(page, "No solution");
    await expect(page.locator(".points")).toHaveText(score);
  }
  expect((await page.getByRole("timer").innerText()) <= "2:45").toBe(true);
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 640 }, msBetweenTaps: 200 });
  test("a double tap on Next hand does not give up the next", async ({ page }) => {
    await page.clock.install();
    await page.goto(link("play", { mode: "daily" }));
    const place = await middleOf(page.getByRole("button", { name: "Give up" }));
    await solveHand(page);
    await expect(heading(page, "Solved")).toBeVisible();
    await stopTime(page);
    await page.touchscreen.tap(...place);
    await cardsOnTable(page);
    await page.touchscreen.tap(...place);
    await tap(page, (await cardsOnTable(page))[0] ?? "");
    await expect(page.locator(".rounds .skipped")).toHaveCount(0);
    await page.touchscreen.tap(...place);
    await expect(page.locator(".rounds .skipped")).toHaveCount(1);
  });
});

test.describe("at midnight", () => {
  const firstOf = (day: string): unknown => ask("daily", { day, options: {} })[0]?.cards;

  test("a Daily under way goes on, and keeps the streak", async ({ page }) => {
    const data = { played: 0, solved: 0, fastest: null, best: {} };
    const statistics = { version: 1, data: { ...data, daily: { day: "2027-02-27", streak: 4 } } };
    await page.addInitScript((text) => {
      if (!localStorage.getItem("make24.statistics"))
        localStorage.setItem("make24.statistics", text);
    }, JSON.stringify(statistics));
    await page.clock.setFixedTime("2027-02-28T23:58");
    await page.goto(link("play", { mode: "daily" }));
    await solveHand(page);
    await press(page, "Next hand");
    await page.clock.setFixedTime("2027-03-01T00:03");
    await page.reload();
    for (const next of ["Next hand", "Next hand", "Next hand", "See results"]) {
      await solveHand(page);
      await press(page, next);
    }
    await expect(page.locator(".figures")).toContainText("Day streak5");
    await page.getByRole("link", { name: "Play today’s" }).click();
    await expect.poll(() => cardsOnTable(page)).toEqual(firstOf("2027-03-01"));
  });

  test("a tab left open turns to the new day, and a day's link does not", async ({ page }) => {
    await page.clock.setFixedTime("2027-02-28T21:00");
    await page.goto(link("play", { mode: "daily" }));
    expect(await cardsOnTable(page)).toEqual(firstOf("2027-02-28"));
    await page.clock.setFixedTime("2027-03-01T07:00");
    await expect.poll(() => cardsOnTable(page)).toEqual(firstOf("2027-03-01"));
    await page.goto(link("play", { mode: "daily", day: "2027-02-28" }));
    await expect.poll(() => cardsOnTable(page)).toEqual(firstOf("2027-02-28"));
  });
});
