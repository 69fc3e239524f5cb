// The marking module's own parts: zip files, old encodings, and loading with no network.
import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { gzipSync, strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { host } from "../src/marking/worker-host";
import { link, press, test } from "./app";

const WORKBOOK = readFileSync(
  new URL("../../tests/batch/workbooks/libreoffice.xlsx", import.meta.url),
);

async function give(page: Page, name: string, bytes: Uint8Array): Promise<void> {
  const file = { name, mimeType: "application/octet-stream", buffer: Buffer.from(bytes) };
  await page.locator("input[type=file]").setInputFiles(file);
}

async function markWorkbook(page: Page): Promise<void> {
  await give(page, "class.xlsx", WORKBOOK);
  await press(page, "These are the names");
  await expect(page.locator("main")).toContainText("read the sheets '一班' and '二班'", {
    ignoreCase: true,
  });
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    press(page, "Download for Excel"),
  ]);
  const sheet = unzipSync(readFileSync(await file.path()))["xl/worksheets/sheet1.xml"];
  expect(sheet && strFromU8(sheet)).toContain("<f>SUM(B2:");
}

test("one file marks a workbook from a disk", async ({ page }) => {
  await page.goto(new URL("../dist/make24.html#/marking", import.meta.url).href);
  await markWorkbook(page);
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });
  test("marking works offline, though no other page loads its module", async ({ page }) => {
    const fetched: string[] = [];
    page.on("request", (request) => fetched.push(request.url()));
    await page.goto("");
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    expect(fetched.filter((url) => url.endsWith(".wasm")).join()).toMatch(/^(?!.*marking).*make24/);
    await page.context().setOffline(true);
    await page.goto(link("marking"));
    await page.reload();
    await markWorkbook(page);
  });
});

test("a Chinese CSV is decoded, and a packed one is told to be unpacked", async ({ page }) => {
  await page.goto(link("marking"));
  await give(page, "class.csv.gz", gzipSync(strToU8("4 6: 4*6")));
  await expect(page.locator("main")).toContainText("unpack it first");
  const gb18030 = Buffer.from("name,cards,answer\n\xd5\xc5\xc8\xfd,4 6,4\xa1\xc16\n", "latin1");
  await give(page, "class.csv", gb18030);
  await page.getByRole("button", { name: "张三" }).click();
  await expect(page.locator(".grid tbody th")).toHaveText("张三");
});

test("a zip file is refused past the limit, whatever size it claims", () => {
  const zip = Buffer.from(zipSync({ "a.xml": new Uint8Array(5000) }));
  expect(host.unzipXml(zip, 5000)).toEqual([["a.xml", new Uint8Array(5000)]]);
  expect(host.unzipXml(zip, 4999)).toBe("too large");
  zip.writeUInt32LE(10, zip.lastIndexOf("PK\x01\x02") + 24);
  expect(host.unzipXml(zip, 4999)).toBe("too large");
  expect(host.unzipXml(zip.subarray(0, 40), 5000)).toBeNull();
});
