// The Check and Solve pages.
import { expect } from "@playwright/test";
import { link, press, test } from "./app";

test("Check follows the typing", async ({ page }) => {
  await page.goto(link("check", { hand: "3 3 8 8" }));
  const answer = page.getByLabel("Your answer");
  await answer.pressSequentially("8/(3-");
  await expect(page.locator(".verdict")).toContainText("Cannot be read");
  await answer.pressSequentially("7/3)");
  await expect(page.locator(".verdict")).toContainText("Wrong cards");
  await expect(page.locator("mark")).toHaveText("7");
  await answer.fill("(8)/((3)-(8/3))");
  await expect(page.locator(".verdict")).toContainText("Correct");
  await expect(page.getByText("8 ÷ (3 − 8 ÷ 3)", { exact: true })).toBeVisible();
  await expect(page.locator(".typeset .fraction")).toHaveCount(2);
  await expect(page.locator(".steps li")).toHaveCount(3);
  await expect(page.locator(".tree .value")).toHaveText(["8/3", "1/3", "24"]);
  await page.reload();
  await expect(answer).toHaveValue("(8)/((3)-(8/3))");
});

test("with no cards, Check is an exact calculator", async ({ page }) => {
  await page.goto(link("check", { answer: "0.1+0.2" }));
  await expect(page.locator(".verdict")).toContainText("3/10");
});

test("Solve checks each card against the deck", async ({ page }) => {
  await page.goto(link("solve"));
  await page.getByLabel("Card 1").fill("14");
  await expect(page.getByRole("alert")).toContainText("1-13");
  await expect(page.getByLabel("Card 1")).toHaveAttribute("aria-invalid", "true");
  await press(page, "Solve it anyway");
  await expect(page.locator(".map")).toBeVisible();
  await page.getByLabel("Card 1").fill("3 3 8 8");
  await expect(page.getByRole("heading", { name: "1 solution" })).toBeVisible();
  await press(page, "One card more");
  await press(page, "Deal");
  await expect(page.getByLabel("Card 5")).toHaveValue(/^\d+$/);
});

test("Solve shows the closest value, and a map of targets", async ({ page }) => {
  await page.goto(link("solve", { hand: "1 1 1 1" }));
  await expect(page.getByRole("heading", { name: "No solution" })).toBeVisible();
  await expect(page.locator(".solutions p")).toContainText("= 4");
  await expect(page.getByText("4 of 100 targets")).toBeVisible();
  await press(page, "3: whole steps");
  await expect(page.locator(".picked p")).toContainText("= 3");
});

test("a long search leaves the page alive, and can be stopped", async ({ page }) => {
  await page.goto(
    link("solve", {
      hand: "2 3 4 5 6 7 8 9 10 11 12 13",
      target: "999999937/999983",
      targets: "1-1",
    }),
  );
  const sheet = page.locator(".columns > :first-child");
  await expect(sheet.getByRole("progressbar")).toBeVisible();
  const searching = page.workers();
  await sheet.getByRole("button", { name: "Stop" }).click();
  await expect(sheet).toContainText("Search stopped.");
  await expect.poll(() => searching.some((each) => !page.workers().includes(each))).toBe(true);
  await page.goto(link("solve", { hand: "3 3 8 8" }));
  await expect(page.getByRole("heading", { name: "1 solution" })).toBeVisible();
});

test("a message names the control and no flag, in both languages", async ({ page }) => {
  await page.goto(link("check", { hand: "2 3", target: "8", answer: "2^3" }));
  await expect(page.locator(".verdict")).toContainText("“Rules › Also allow › Power”");
  await press(page, "中文");
  await expect(page.locator(".verdict")).toContainText("“规则 › 另外允许 › 乘方”");
  await page.goto(link("class", { rounds: "500" }));
  await expect(page.getByRole("alert")).toHaveText(/^“题数”[^a-z]*$/);
});

test("a typed hand adds cards, and a pasted one replaces them all", async ({ page }) => {
  const shown = (): string | null => new URLSearchParams(page.url()).get("hand");
  await page.goto(link("solve"));
  await page.getByLabel("Card 1").focus();
  await page.keyboard.type("1 2, 3 4 ");
  await expect.poll(shown).toBe("1 2 3 4");
  await page.keyboard.type("5 12");
  await expect.poll(shown).toBe("1 2 3 4 5 12");
  await page.getByLabel("Card 2").focus();
  await page.keyboard.insertText("3 3 8 8");
  await expect.poll(shown).toBe("3 3 8 8");
});

test("a target that cannot be made shows the closest value, and is in the link", async ({
  page,
}) => {
  await page.goto(link("solve", { hand: "1 1 1 2" }));
  await press(page, "9: cannot be made");
  await expect(page.locator(".picked p")).toContainText("= 6");
  await page.reload();
  await expect(page.locator(".map [aria-pressed=true]")).toHaveText("9");
  await expect(page.locator(".picked p")).toContainText("= 6");
});

test("Countdown's map covers its own targets", async ({ page }) => {
  await page.goto(link("solve", { rules: "countdown", hand: "25 50 75 100", target: "250" }));
  await expect(page.locator(".map button")).toHaveCount(899);
  await expect(page.locator(".map button").first()).toHaveText("101");
  await expect(page.locator(".picked p")).toContainText("= 250");
});

test("a stopped map keeps what it has found, and counts what is undecided", async ({ page }) => {
  const hand = "1 2 3 4 5 6 7 8 9";
  await page.goto(link("solve", { hand, targets: "38101-38900", target: "1", distinct: "trees" }));
  const map = page.locator(".columns > :last-child");
  await map.locator(".map .whole, .map .fractional").first().waitFor();
  await map.getByRole("button", { name: "Stop" }).click();
  await expect(map).toContainText("Search stopped.");
  await expect(map.locator(".map button")).toHaveCount(800);
  await expect(map).toContainText(
    `${await map.locator(".map .unknown").count()} are still undecided`,
  );
  await expect(map.locator(".map button").first()).not.toHaveClass("unknown");
});

test("a dialog is closed by its backdrop, and not by its scroll bar", async ({ page }) => {
  await page.setViewportSize({ width: 800, height: 400 });
  await page.goto(link("check"));
  await press(page, "Rules");
  const dialog = page.getByRole("dialog");
  await page.getByLabel("Largest step").waitFor();
  // A hidden browser draws no scroll bar. Its border, too, is the dialog and none of its content.
  const { x = 0, width = 0 } = (await dialog.boundingBox()) ?? {};
  await page.mouse.click(x + width - 1, 200);
  await expect(dialog).toBeVisible();
  await page.mouse.click(x + width + 40, 200);
  await expect(dialog).toHaveCount(0);
});
