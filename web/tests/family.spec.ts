// Powers, roots, factorials and joined digits, and the games that use them.
import { expect, type Page } from "@playwright/test";
import { audit, cardsOnTable, link, press, tap, test } from "./app";
import { ask } from "./core";

async function fourFours(page: Page, target: number): Promise<void> {
  const hand = `4 4 4 4 -> ${target}`;
  await page.goto(link("play", { mode: "practice", rules: "four-fours", hand }));
  await cardsOnTable(page);
}

const solved = (page: Page): Promise<void> =>
  expect(page.getByRole("heading", { name: "Solved" })).toBeVisible();

test("a root, a power, a point and a factorial are tapped", async ({ page }) => {
  await fourFours(page, 64);
  await tap(page, "4 sqrt 4 power 2");
  await tap(page, "4 point 16 / .4");
  await page.reload();
  await tap(page, "4 factorial + 40");
  await solved(page);
});

test("digits are joined, and results are not", async ({ page }) => {
  await fourFours(page, 36);
  await tap(page, "4 + 4 join 4");
  await expect(page.locator(".talk .fault")).toBeVisible();
  await tap(page, "4 join 4 - 8");
  await solved(page);
});

test("the keyboard has a key for each move", async ({ page }) => {
  await fourFours(page, 1);
  await tap(page, "4");
  for (const [key, value] of [
    ["!", "24"],
    ["n", "-24"],
  ] as const) {
    await cardsOnTable(page);
    await page.keyboard.press(key);
    await expect(page.getByRole("button", { name: new RegExp(`^${value} =`) })).toBeVisible();
  }
});

test("a move that the rules do not allow is refused", () => {
  for (const move of [
    { operator: "sqrt", operand: 0 },
    { operator: "point", operand: 0 },
    { left: 0, operator: "join", right: 1 },
    { left: 0, operator: "power", right: 1 },
    { left: 0, operator: "sqrt", right: 1 },
    { operator: "+", operand: 0 },
    { operator: "cube", operand: 0 },
  ]) {
    const position = ask("play", { puzzle: "4 4 4 4", moves: [move], options: {} });
    expect(position).toMatchObject({ played: 0, fault: expect.any(String) });
  }
});

test("the rules dialog turns on a power and a deck with copies", async ({ page }) => {
  await page.goto(link("play", { mode: "practice", seed: "1" }));
  await press(page, "Rules");
  await press(page, "Power");
  await page.getByLabel("Deck").fill("2x1,3x3");
  await audit(page, ".allow");
  await press(page, "Apply");
  await expect(page.locator(".chips")).toContainText("Power");
  await expect.poll(async () => (await cardsOnTable(page)).sort()).toEqual(["2", "3", "3", "3"]);
  await audit(page, ".extras");
});

test("Check typesets a power and a root, and draws their tree", async ({ page }) => {
  await page.goto(link("check", { hand: "4 4 4 4", target: "64", rules: "four-fours" }));
  for (const keys of "4 ^ √ 4 ÷ . 4 + 4 !".split(" ")) {
    if (keys === "4") await page.getByLabel("Your answer").pressSequentially(keys);
    else await press(page, keys);
  }
  await expect(page.locator(".verdict b")).toHaveText("Correct");
  await expect(page.locator(".typeset .fraction sup .root")).toHaveText("4");
  await expect(page.locator(".tokens li")).toHaveText("4 4 √ ^ .4 ÷ 4 ! +".split(" "));
});

test("Solve makes the table of four fours, and says the bound", async ({ page }) => {
  await page.goto(link("solve", { rules: "four-fours" }));
  await expect(page.locator(".target-table li")).toHaveCount(100);
  await expect(page.locator(".map .none")).toHaveText(["73", "77", "87"]);
  await expect(page.getByText("rational steps up to 10^18")).toBeVisible();
  await audit(page, ".target-table");
  await page.locator(".target-table a").nth(30).click();
  await expect(page.locator(".verdict b")).toHaveText("Correct");
});

test("no solution says what it covers, in Solve and after a hand", async ({ page }) => {
  const puzzle = { hand: "2 8 50", target: "14", allow: "sqrt", deck: "1-50" };
  await page.goto(link("solve", { ...puzzle, targets: "14-14" }));
  await expect(page.getByText("rational steps")).toHaveCount(2);
  await page.goto(link("play", { ...puzzle, mode: "practice" }));
  await press(page, "Give up");
  await expect(page.getByText("rational steps")).toBeVisible();
});

test("Solve takes four digits as one number, and deals for Krypto", async ({ page }) => {
  await page.goto(link("solve", { rules: "train" }));
  await page.getByPlaceholder("10", { exact: true }).waitFor(); // the page knows the game
  await page.getByLabel("Card 1").fill("2025");
  await expect(page).toHaveURL(/hand=2\+0\+2\+5&/);
  await page.goto(link("solve", { rules: "krypto" }));
  await expect(page.locator(".card-inputs input")).toHaveCount(5);
  await expect(page.locator(".solutions")).toBeVisible();
});
