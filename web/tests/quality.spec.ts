// Links, storage, languages, access, and the ways in which the app is delivered.
import { expect, type Page } from "@playwright/test";
import { audit, cardsOnTable, cutShort, link, press, tap, test, typeLine } from "./app";
import { ask } from "./core";

const HAND = link("play", { mode: "practice", hand: "4 9 10 13" });

async function playHand(page: Page, address = ""): Promise<void> {
  await page.goto(address + HAND);
  await typeLine(page, "(10-4)*(13-9)");
  await expect(page.getByRole("heading", { name: "Solved" })).toBeVisible();
}

test("a bad link says what is wrong", async ({ page }) => {
  for (const [fragment, reason] of [
    ["#/nowhere", "nowhere"],
    ["#/play?v=2", "newer"],
    [link("play", { mode: "poker" }), "poker"],
    [link("play", { hand: "3 3 x" }), "3 3 x"],
    [link("play", { mode: "sprint", seed: "abc" }), "abc"],
    [link("play", { mode: "daily", day: "2027-13-01" }), "not a date"],
    [link("play", { hand: "1 2 3 4", valuse: "whole" }), "did you mean values"],
    [link("check", { answer: "1", use: "most" }), "most"],
    [link("solve", { target: "1/0" }), "divides by zero"],
  ] as const) {
    await page.goto(fragment);
    await expect(page.getByRole("alert")).toContainText(reason);
  }
});

test("a damaged store is set aside", async ({ page }) => {
  await page.addInitScript(() => {
    localStorage.setItem("make24.settings", "{");
    localStorage.setItem("make24.games", '{"version":1,"data":[{"link":3}]}');
  });
  await playHand(page);
  await expect(page.locator(".notice")).toContainText("damaged");
});

test("a newer store is left as it is", async ({ page }) => {
  const newer = '{"version":2,"data":"anything"}';
  await page.addInitScript((text) => localStorage.setItem("make24.statistics", text), newer);
  await playHand(page);
  expect(await page.evaluate(() => localStorage.getItem("make24.statistics"))).toBe(newer);
});

test("a store of version 1 opens whole", async ({ page }) => {
  await page.addInitScript(() => {
    const put = (name: string, data: unknown): void =>
      localStorage.setItem(`make24.${name}`, JSON.stringify({ version: 1, data }));
    const daily = { day: "2999-01-01", streak: 9 };
    put("settings", { language: "en", theme: "dark" });
    put("statistics", { played: 5, solved: 4, fastest: 3, best: { sprint: 2 }, daily });
    const game = {
      link: "#/play?v=1&hand=1+2+3+4&mode=practice",
      mode: "practice",
      started: false,
    };
    const moves = [{ left: 0, operator: "+", right: 1 }, { undo: true }, { line: "3*4" }];
    put("games", [{ ...game, round: 0, outcomes: [], moves, milliseconds: 0, hints: 0 }]);
  });
  await page.goto("");
  expect(await cardsOnTable(page)).toEqual(["1", "2", "12 = 3 × 4"]);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await press(page, "Record and settings");
  await expect(page.locator(".figures dd")).toHaveText(["5", "4", "3 s", "9", "2", "–"]);
});

test("a blocked store does not stop play", async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get: () => {
        throw new DOMException("blocked", "SecurityError");
      },
    });
  });
  await playHand(page);
  await expect(page.locator(".notice")).toContainText("will not save");
});

test("a newcomer makes their first step on the true hand before the core comes", async ({
  page,
}) => {
  let letCoreCome = (): void => undefined;
  const held = new Promise<void>((resolve) => (letCoreCome = resolve));
  await page.route("**/*.wasm", (route) => held.then(() => route.continue()));
  await page.goto("", { waitUntil: "commit" });
  const cards = await cardsOnTable(page);
  const seed = new URLSearchParams(page.url()).get("seed") ?? "";
  expect(cards).toEqual(ask("deal", { options: { level: "easy", seed } })[0]?.cards);
  await tap(page, `${cards[0]} * ${cards[1]}`);
  await expect.poll(() => cardsOnTable(page)).toHaveLength(3);
  await tap(page, `+ ${cards[2]}`);
  await expect(page.getByText("Loading…")).toBeVisible();
  letCoreCome();
  await expect.poll(() => cardsOnTable(page)).toHaveLength(2);
});

test("one file plays from a disk", async ({ page }) => {
  await playHand(page, new URL("../dist/make24.html", import.meta.url).href);
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });
  test("it can be installed, and then works offline", async ({ page, context }) => {
    await page.goto("");
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const manifest = await (await context.newCDPSession(page)).send("Page.getAppManifest");
    expect(manifest.errors).toEqual([]);
    expect(JSON.parse(manifest.data ?? "")).toMatchObject({
      display: "standalone",
      start_url: "./",
    });
    await context.setOffline(true);
    await page.reload();
    await playHand(page, "?from=chat");
  });
});

test.describe(() => {
  test.use({ locale: "zh-CN" });
  test("a Chinese browser gets Chinese, from the core too", async ({ page }) => {
    await page.goto(link("check", { hand: "1 2 3 4", answer: "1+2+3+4" }));
    await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
    await expect(page.locator(".verdict p")).toHaveText(/^[^a-z]*\p{Script=Han}[^a-z]*$/u);
    await press(page, "English");
    await page.reload();
    await expect(page.locator(".verdict")).toContainText("Wrong value");
  });
});

for (const [colorScheme, width] of [
  ["light", 360],
  ["dark", 1280],
] as const) {
  test.describe(() => {
    test.use({ colorScheme, viewport: { width, height: 720 } });
    test(`no axe violation or sideways scroll: ${colorScheme}, ${width} px`, async ({ page }) => {
      test.slow();
      await page.goto(HAND);
      await tap(page, "10 - 4");
      await press(page, "Hint");
      await audit(page, ".hint");
      await press(page, "Rules");
      await audit(page, ".toggles");
      await press(page, "Close");
      await press(page, "Record and settings");
      await audit(page, ".figures");
      await press(page, "Close");
      await press(page, "Give up");
      await audit(page, ".working");
      await page.goto(link("play", { mode: "countdown" }));
      await audit(page, ".intro .primary:enabled");
      await press(page, "Start");
      await press(page, "Type");
      await audit(page, ".typing");
      await page.goto(link("play", { mode: "daily" }));
      for (const next of [...Array<string>(4).fill("Next hand"), "See results"]) {
        await cardsOnTable(page);
        await press(page, "Give up");
        await press(page, next);
      }
      await audit(page, ".outcomes");
      await page.goto(link("check", { hand: "4 4 6 6", answer: "6*6/(4-4)" }));
      await audit(page, ".tree");
      await page.goto(link("solve"));
      await audit(page, ".map");
    });
  });
}

for (const locale of ["en-GB", "zh-CN"]) {
  test.describe(() => {
    test.use({ locale, viewport: { width: 320, height: 568 } });
    test(`no label is cut short at 320 px: ${locale}`, async ({ page }) => {
      for (const [address, awaited] of [
        [link("play", { mode: "practice", seed: "1", level: "easy" }), ".board"],
        [link("play", { mode: "practice", seed: "1", any: "on" }), ".actions :nth-child(5)"],
        [link("play", { mode: "countdown", seed: "1" }), ".intro .primary:enabled"],
        [link("check", { answer: "1+2" }), ".tree"],
        [link("solve", { distinct: "algebraic" }), ".map"],
        [link("class"), ".begin button:enabled"],
      ] as const) {
        await page.goto(address);
        await page.locator(awaited).waitFor();
        expect(await cutShort(page), address).toEqual([]);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
      }
      await page.locator(".rule-fields button").click();
      await page.locator(".allow").waitFor();
      expect(await cutShort(page)).toEqual([]);
    });
  });
}
