// What the tests of the marking page share.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, type Page } from "@playwright/test";
import { press } from "./app";

export const EXAMPLE = fileURLToPath(new URL("../../docs/examples/form.csv", import.meta.url));

export async function give(page: Page, text: string | Buffer): Promise<void> {
  const file = { name: "class.csv", mimeType: "text/csv", buffer: Buffer.from(text) };
  await page.locator("input[type=file]").setInputFiles(file);
}

/** Each row as its name, the first letter of each mark, and its total. */
export async function expectGrid(page: Page, rows: string[]): Promise<void> {
  const read = (all: Element[]): string[] =>
    all.map((row) =>
      [...row.children]
        .map((cell) => cell.querySelector("[role=img]")?.ariaLabel?.[0] ?? cell.textContent)
        .join(" "),
    );
  await expect.poll(() => page.locator(".grid tbody tr").evaluateAll(read)).toEqual(rows);
}

export async function download(page: Page, button: string): Promise<Buffer> {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  return readFileSync(await file.path());
}

export async function paste(page: Page, text: string): Promise<void> {
  await page.evaluate((pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", pasted);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);
}
