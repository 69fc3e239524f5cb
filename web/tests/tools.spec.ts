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
