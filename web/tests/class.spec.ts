// The game that a teacher runs on a projector.
import { expect, type Locator, type Page } from "@playwright/test";
import { audit, cutShort, link, press, stopTime, test } from "./app";
import { ask, solutionOf } from "./core";

const SEED = { seed: "5", rounds: "3" };

async function start(page: Page, params: Record<string, string>, names?: string): Promise<void> {
  await page.goto(link("class", params));
  if (names !== undefined) await page.getByRole("textbox", { name: /Teams/ }).fill(names);
  await press(page, "Start the game");
  await page.locator(".board").waitFor();
}

const hand = (page: Page): Locator => page.locator(".board > div");
const points = (page: Page): Locator => page.locator(".scoreboard b");

test("a teacher gives points, takes one back, and reloads", async ({ page }) => {
  await start(page, SEED, "Ada\n<i id=made>Bo</i>\nCy");
  await press(page, "Ada, 0 points");
  await page.keyboard.press("2");
  await expect(points(page)).toHaveText(["1", "1", "0"]);
  await page.keyboard.press("PageDown");
  await page.keyboard.press("2");
  await expect(points(page)).toHaveText(["1", "2", "0"]);

  const second = await hand(page).getAttribute("aria-label");
  await page.reload();
  await expect(hand(page)).toHaveAttribute("aria-label", String(second));
  await press(page, "Back");
  await press(page, "Ada, 1 point");
  await press(page, "End the game");
  await expect(page.getByRole("heading", { name: "<i id=made>Bo</i> wins" })).toBeFocused();
  await expect(page.locator(".ranking span")).toHaveText(["1", "2", "2"]);
  await expect(page.locator("#made")).toHaveCount(0);
  expect(page.url()).not.toContain("Ada");
});

test("a pause stops the clock and hides the cards", async ({ page }) => {
  await page.clock.install();
  await start(page, { ...SEED, seconds: "15" });
  await press(page, "Pause");
  await expect(hand(page)).toHaveAttribute("aria-label", "Paused");
  await page.clock.runFor(300);
  const stopped = await page.getByRole("timer").innerText();
  await page.clock.runFor(20_000);
  await expect(page.getByRole("timer")).toHaveText(stopped);
  await press(page, "Go on");
  await page.clock.runFor(20_000);
  await expect(page.locator(".talk")).toHaveText("Time is up");
  await press(page, "Red, 0 points");
  await expect(points(page)).toHaveText(["1", "0"]);
});

test("hints, a checked answer and the solution, with no clock and no names", async ({ page }) => {
  const puzzle = ask("classHands", { rounds: "3", options: { seed: "5" } })[0]?.text ?? "";
  await start(page, { ...SEED, seconds: "0" }, "");
  await expect(page.locator("[role=timer], .scoreboard")).toHaveCount(0);
  await press(page, "Hint");
  const { message } = ask("hint", { puzzle, moves: [], stage: 1, options: {} });
  await expect(page.locator(".hint")).toContainText(message, { ignoreCase: true });
  await press(page, "Check");
  await page.getByLabel("What the pupil said").fill(solutionOf(puzzle));
  await page.keyboard.press("Enter");
  await expect(page.locator(".verdict b")).toHaveText("Correct");
  await press(page, "Close");
  await press(page, "Answer");
  await expect(page.locator(".working > p")).toContainText("= 24");
});

test("in Countdown the nearest values score, and two exact ones both do", async ({ page }) => {
  await start(page, { ...SEED, rules: "countdown", target: "500" });
  await press(page, "Red, 0 points");
  await page.getByLabel("Value").fill("five");
  await press(page, "Enter");
  await expect(page.getByRole("alert")).toContainText("not a number");
  for (const value of ["504.5", "-3", "503"]) {
    await page.keyboard.type(`${value}\n`);
    await expect(page.getByRole("alert")).toContainText(`cannot make ${value}`);
  }
  await page.keyboard.type("504\n");
  await expect(points(page)).toHaveText(["7", "0"]);
  await press(page, "Blue, 0 points");
  await press(page, "Exactly 500");
  await expect(points(page)).toHaveText(["0", "10"]);
  await press(page, "Red, 0 points, 504");
  await expect(page.getByLabel("Value")).toBeFocused();
  await page.keyboard.type("500\n");
  await expect(points(page)).toHaveText(["10", "10"]);
});

test("two windows show one game, on one clock", async ({ page, context }) => {
  await context.clock.install();
  await start(page, { ...SEED, seconds: "300" });
  const projector = await context.newPage();
  await projector.goto(page.url());
  await projector.getByRole("timer").waitFor();
  await stopTime(page);
  await page.keyboard.press("ArrowRight");
  await expect(projector.getByText("Hand 2 of 3")).toBeVisible();
  await context.clock.runFor(10_500);
  for (const each of [page, projector]) await expect(each.getByRole("timer")).toHaveText("4:50");
  await projector.keyboard.press("1");
  await expect(points(page)).toHaveText(["1", "0"]);
});

test("a held key or a double click acts once", async ({ page }) => {
  await page.clock.install();
  await start(page, { ...SEED, rounds: "9" });
  await stopTime(page);
  await page.getByRole("button", { name: "Next hand" }).dblclick();
  for (const key of ["ArrowRight", "Enter"]) {
    for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down(key);
    await page.keyboard.up(key);
  }
  await page.getByRole("button", { name: "Red, 0 points" }).dblclick();
  await expect(points(page)).toHaveText(["1", "0"]);
  await expect(page.getByText("Hand 4 of 9")).toBeVisible();
});

test("thirty long names are shown whole, with the cards", async ({ page }) => {
  const names = Array.from({ length: 30 }, (_, at) => `Christopher Williams ${at + 10}`);
  await start(page, SEED, names.join("\n"));
  await expect(page.locator(".scoreboard bdi")).toHaveText(names);
  expect(await cutShort(page)).toEqual([]);
  await expect(page.getByRole("button", { name: "Next hand" })).toBeInViewport({ ratio: 1 });
});

test("a worksheet's code gives its hands and its rules", async ({ page }) => {
  const { code } = ask("worksheet", { hand: "", options: { seed: "3", count: "4", target: "10" } });
  const { puzzles } = ask("worksheetHands", { code, options: {} });
  await start(page, { code });
  await expect(page.getByRole("heading", { name: "Make 10" })).toBeVisible();
  for (const { cards } of puzzles) {
    await expect(hand(page)).toHaveAttribute("aria-label", cards.join(", "));
    await page.keyboard.press("ArrowRight");
  }
  await expect(page.getByRole("heading", { name: "A draw" })).toBeVisible();
});

test("the form says what is wrong", async ({ page }) => {
  for (const [params, reason] of [
    [{ rounds: "500" }, "100"],
    [{ code: "ZZZZZ-ZZZZ" }, "ZZZZZ"],
    [{ seconds: "soon" }, "soon"],
    [{ deck: "6" }, "puzzle"],
  ] as const) {
    await page.goto(link("class", params));
    await expect(page.getByRole("alert")).toContainText(reason);
  }
  await page.goto(link("class"));
  await page.getByRole("textbox", { name: /Teams/ }).fill("Ada, Bo, ada");
  await expect(page.getByRole("alert")).toContainText("twice");
  await expect(page.getByRole("button", { name: "Start the game" })).toBeDisabled();
});

test("a stored game of version 1 opens whole, from a disk too", async ({ page }) => {
  await page.addInitScript(() => {
    const round = {
      puzzle: { cards: ["3", "3", "8", "8"], target: "24", text: "3 3 8 8 -> 24" },
      declarations: [{ player: 1, value: "24" }],
      ...{ milliseconds: 12_000, hints: 0, revealed: false },
    };
    const game = { names: ["Ada", "Bo"], options: {}, seconds: 60, rounds: [round, round] };
    const data = { ...game, at: 1, paused: false, over: false };
    localStorage.setItem("make24.classGame", JSON.stringify({ version: 1, data }));
  });
  await page.goto(new URL("../dist/make24.html", import.meta.url).href + link("class"));
  await page.getByRole("link", { name: "Go back to it" }).click();
  await expect(points(page)).toHaveText(["0", "2"]);
  await expect(page.getByRole("timer")).toHaveText("0:48");
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });
  test("a page that was never opened works offline", async ({ page, context }) => {
    await page.goto("");
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await context.setOffline(true);
    await page.reload();
    await start(page, SEED);
    await expect(points(page)).toHaveText(["0", "0"]);
  });
});

for (const [colorScheme, width] of [
  ["dark", 360],
  ["light", 1280],
] as const) {
  test.describe(() => {
    test.use({ colorScheme, viewport: { width, height: 720 } });
    test(`no axe violation or sideways scroll: ${colorScheme}, ${width} px`, async ({ page }) => {
      await page.goto(link("class", SEED));
      await audit(page, ".begin button:enabled");
      await press(page, "Start the game");
      await press(page, "Red, 0 points");
      await press(page, "Answer");
      await audit(page, ".working");
      await press(page, "End the game");
      await audit(page, ".ranking");
    });
  });
}
