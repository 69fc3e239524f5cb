// A walk through every page in Firefox and WebKit. Chromium has the rest of the tests.
import { test } from "@playwright/test";
import { link } from "./app";
import { ENGINES, withBrowser } from "./webdriver";

const ENTER = "\uE007";
const button = (name: string): string =>
  `//button[not(@disabled) and not(@aria-disabled="true")][@aria-label="${name}" or .="${name}"]`;
const text = (words: string): string => `//main[contains(., "${words}")]`;

for (const [name, engine] of Object.entries(ENGINES)) {
  test(`every page works in ${name}`, async ({ baseURL }) => {
    test.slow();
    await withBrowser(engine, async ({ open, reload, find, click, type }) => {
      const go = (page: string, params = {}): Promise<void> =>
        open(String(baseURL) + link(page, params));

      await go("play", { mode: "practice", hand: "4 9 10 13" });
      for (const each of ["10", "minus", "4"]) await click(button(each));
      await find(button("6 = 10 − 4"));
      await reload();
      await click(button("Type"));
      await type("//input", `6*(13-9)${ENTER}`);
      await find(text("Solved"));

      await go("check", { hand: "2 3", target: "8", answer: "2^3" });
      await find(text("Operator not allowed"));
      for (const each of ["Rules", "abPower", "Apply"]) await click(button(each));
      await find(text("Correct"));

      await go("solve", { hand: "3 3 8 8" });
      await find(text("8 ÷ (3 − 8 ÷ 3) = 24"));
      await find(button("24: with a fraction"));

      await go("class", { seed: "5", rounds: "2" });
      for (const each of ["Start the game", "Red, 0 points"]) await click(button(each));
      await find(button("Red, 1 point"));

      await go("worksheet", { seed: "5", count: "2" });
      await find(button("Print"));

      await go("marking");
      await click(button("Try an example"));
      await find(text("Question by question"));
    });
  });
}
