// What the browser tests share.
import { AxeBuilder } from "@axe-core/playwright";
import { test as base, expect, type Locator, type Page } from "@playwright/test";

/** The app drops a quick second tap, so the machine's speed must not decide what is quick. */
function paceTaps(msBetweenTaps: number): void {
  let now = 0;
  function stamp(event: MouseEvent): void {
    now += event.detail > 1 ? 100 : msBetweenTaps;
    Object.defineProperty(event, "timeStamp", { value: now });
  }
  addEventListener("click", stamp, { capture: true });
}

/** Any test fails if its page throws, or asks another host for anything. */
export const test = base.extend<{ msBetweenTaps: number }>({
  msBetweenTaps: [1000, { option: true }],
  page: async ({ page, context, baseURL, msBetweenTaps }, use) => {
    await context.addInitScript(paceTaps, msBetweenTaps);
    const troubles: string[] = [];
    page.on("pageerror", (error) => troubles.push(error.message));
    page.on("request", (request) => {
      const url = request.url();
      if (!url.startsWith(String(baseURL)) && !/^(blob|data|file):/.test(url)) troubles.push(url);
    });
    await use(page);
    expect(troubles).toEqual([]);
  },
});

/** Once `awaited` is there, the page has no axe violation and does not scroll sideways. */
export async function audit(page: Page, awaited: string): Promise<void> {
  await page.locator(awaited).first().waitFor();
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const faults = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
  expect(faults).toEqual([]);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width).toBe(page.viewportSize()?.width);
}

export function link(page: string, params: Record<string, string> = {}): string {
  return `#/${page}?${new URLSearchParams({ v: "1", ...params }).toString()}`;
}

export async function press(page: Page, name: string): Promise<void> {
  await page.getByRole("button", { name, exact: true }).click();
}

const OPERATORS: Record<string, string> = {
  "+": "plus",
  "-": "minus",
  "*": "times",
  "/": "divided by",
  power: "Power",
  sqrt: "Square root",
  factorial: "Factorial",
  join: "Join digits",
  point: "Decimal point",
};

/** Taps cards by their values, and operators: `10 - 4`. */
export async function tap(page: Page, taps: string): Promise<void> {
  for (const each of taps.split(" ")) {
    const operator = OPERATORS[each];
    if (operator) await press(page, operator);
    else
      await page
        .getByRole("button", { name: new RegExp(`^${each}( =|$)`), pressed: false })
        .first()
        .click();
  }
}

export async function cardsOnTable(page: Page): Promise<string[]> {
  const cards = page.locator('.board button[aria-disabled="false"]');
  await cards.first().waitFor();
  return cards.evaluateAll((all) => all.map((card) => card.ariaLabel ?? ""));
}

export async function typeLine(page: Page, line: string): Promise<void> {
  await cardsOnTable(page);
  await page.keyboard.type(line);
  await page.keyboard.press("Enter");
}

/** The middle of a control, to be tapped again when something else has taken its place. */
export async function middleOf(control: Locator): Promise<[x: number, y: number]> {
  const box = await control.boundingBox();
  if (!box) throw new Error("the control is not shown");
  return [box.x + box.width / 2, box.y + box.height / 2];
}

/** From here on, time passes only when the test says so. The page's clock must be installed. */
export async function stopTime(page: Page): Promise<void> {
  await expect(async () => {
    await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 1000);
  }).toPass();
}

/** The labels and values that do not fit their controls. */
export function cutShort(page: Page): Promise<string[]> {
  return page.locator("button, button bdi, a, select, input:not([type])").evaluateAll((all) => {
    const canvas = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
    function fieldFault(field: Element, text: string): string[] {
      const { fontWeight, fontSize, fontFamily, paddingLeft, paddingRight } =
        getComputedStyle(field);
      canvas.font = `${fontWeight} ${fontSize} ${fontFamily}`;
      const room = field.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
      return canvas.measureText(text).width > room + 1 ? [text] : [];
    }
    return all.flatMap((each) => {
      if (each.clientWidth === 0) return [];
      if (each instanceof HTMLSelectElement)
        return fieldFault(each, each.selectedOptions[0]?.text ?? "");
      if (each instanceof HTMLInputElement) return fieldFault(each, each.value || each.placeholder);
      return each.scrollWidth > each.clientWidth + 1 ? [each.textContent] : [];
    });
  });
}
