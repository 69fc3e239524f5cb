// The npm package, packed and installed outside the checkout. It runs the example of its own page.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { expect, test } from "@playwright/test";
import { build, preview } from "vite";
import type * as Package from "../binding/index";

const example = /```js\n(.*?)```/s.exec(readFileSync("../docs/javascript.md", "utf8"))?.[1] ?? "";
const printed = [...example.matchAll(/\/\/ (.*)/g)].map(([, line]) => line);

let project: string;

function run(program: string, ...words: string[]): string {
  return execFileSync(program, words, { cwd: project, encoding: "utf8" }).trim();
}

test.describe.configure({ mode: "default" }); // one worker, and so one installation

test.beforeAll(() => {
  project = mkdtempSync(join(tmpdir(), "make24-"));
  const files = {
    "package.json": '{ "type": "module" }',
    "index.html": '<script type="module" src="example.js"></script>',
    "example.js": example,
    "example.ts": `${example}// @ts-expect-error\nmake24.solve([1], { targt: 1 });`,
    "again.js": 'export * from "make24";',
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(project, name), text);
  const packed = run("npm", "pack", "--silent", resolve("dist/core"));
  run("npm", "install", "--offline", "--no-audit", `./${packed}`);
});

test.afterAll(() => rmSync(project, { recursive: true }));

test("the example runs in Node, and its types hold", () => {
  expect(run("node", "example.js").split("\n")).toEqual(printed);
  const flags = ["--noEmit", "--strict", "--skipDefaultLibCheck", "--module", "nodenext"];
  expect(run(resolve("node_modules/.bin/tsc"), ...flags, "example.ts")).toBe("");
});

test("the example runs in a page that Vite bundles", async ({ page }) => {
  await build({ root: project, logLevel: "warn" });
  const server = await preview({ root: project, preview: { host: "127.0.0.1", port: 0 } });
  const logged: string[] = [];
  page.on("console", (line) => line.type() === "log" && logged.push(line.text()));
  try {
    await page.goto(server.resolvedUrls?.local[0] ?? "");
    await expect.poll(() => logged).toEqual(printed);
  } finally {
    await server.close();
  }
});

test("options arrive, and doubtful input throws", async () => {
  const { load } = (await import(join(project, "again.js"))) as typeof Package;
  const { check, solve, deal, evaluate } = await load();
  expect(check("8 * 3", [3, 8], { keepOrder: false })).toMatchObject({ correct: true });
  expect(check("8 * 3", [3, 8], { keepOrder: true })).toMatchObject({ correct: false });
  expect(solve(["A", "1/2", 10n ** 18n], { target: "2000000000000000001" }).solvable).toBe(true);
  expect(solve([1, 1, 1, 1])).toMatchObject({ solvable: false, closest: "1 + 1 + 1 + 1" });
  expect(deal({ count: 9 })).not.toEqual(deal({ count: 9 }));
  expect((await load({ lang: "zh" })).check("1/0", [1, 0]).message).toMatch(/\p{sc=Han}/u);

  expect(() => check("1", [])).toThrow("the hand is empty");
  expect(() => check("25 + 50", [25, 50], { rules: "countdown" })).toThrow("target");
  expect(() => check("3 + 7", [3, 7], 10 as never)).toThrow("as an object");
  expect(() => solve([2 ** 53, 1])).toThrow("may have been rounded");
  expect(() => evaluate("8/0")).toThrow("division by zero");
});
