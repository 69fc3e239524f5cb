// Marking a form of 50 questions, by the command and on the page. Run `scripts/web build` first.
//   node scripts/bench/marking.mjs [PROGRAM]    PROGRAM is the native make24, by default build/make24
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

const root = fileURLToPath(new URL("../..", import.meta.url));
const program = process.argv[2] ?? join(root, "build/make24");
const { chromium } = createRequire(join(root, "web/"))("@playwright/test");

const QUESTIONS = 50;
const CLASSES = [1000, 10_000];
const RUNS = 3;

function run(...words) {
  const done = spawnSync(program, words, {
    encoding: "utf8",
    maxBuffer: 1 << 28,
  });
  if (done.status !== 0) throw new Error(done.stderr ?? String(done.error));
  return done.stdout;
}

/** Of twenty answers, fourteen are right, four wrong, one blank and one cannot be read. */
function form(pupils, puzzles) {
  const headings = puzzles.map(
    ({ cards }, at) => `"Q${at + 1}. Make 24 from ${cards.join(", ")}"`,
  );
  const rows = Array.from({ length: pupils }, (_, pupil) => {
    const answers = puzzles.map(({ cards, solution }, at) => {
      const kind = (7 * pupil + 3 * at) % 20;
      if (kind < 14) return solution;
      return kind < 18 ? cards.join("+") : kind < 19 ? "" : `(${solution}`;
    });
    return `9/14/2026 9:02:11,Pupil ${pupil},${answers.join()}\n`;
  });
  return `Timestamp,Name,${headings.join()}\n${rows.join("")}`;
}

function timeCommand(file, grid) {
  rmSync(grid, { force: true });
  const start = performance.now();
  run("verify", file, "--marks", grid, "--exit-zero", "--threads", "1");
  return { command: performance.now() - start };
}

/** The time to the grid, that from a teacher's mark to the new totals, and the longest freeze. */
async function timePage(browser, file) {
  const page = await browser.newPage({ locale: "en" });
  const site = pathToFileURL(join(root, "web/dist/make24.html"));
  await page.goto(`${site}#/marking?v=1`);
  await page.getByRole("button", { name: "Try an example" }).click();
  await page.getByRole("button", { name: "Another file" }).click();
  await page.evaluate(() => {
    window.freeze = 0;
    let last = performance.now();
    setInterval(() => {
      window.freeze = Math.max(window.freeze, performance.now() - last);
      last = performance.now();
    }, 4);
  });
  const timed = async (act, awaited) => {
    const start = performance.now();
    await act();
    await page.waitForFunction(
      (selector) => document.querySelector(selector),
      awaited,
      { timeout: 300_000 },
    );
    return performance.now() - start;
  };
  const grid = await timed(
    () => page.locator("input[type=file]").setInputFiles(file),
    ".grid",
  );
  const decision = await timed(
    () => page.evaluate(() => document.querySelector(".pile button").click()),
    ".pile [aria-pressed=true]",
  );
  const freeze = await page.evaluate(() => window.freeze);
  await page.close();
  return { grid, decision, freeze };
}

const onPath = process.env.PATH.split(delimiter).map((folder) =>
  join(folder, "chromium"),
);
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? onPath.find(existsSync),
});
const scratch = mkdtempSync(join(tmpdir(), "make24-"));
const least = CLASSES.map(() => ({}));
try {
  const puzzles = run(
    "deal",
    "--unique",
    "--count",
    `${QUESTIONS}`,
    "--seed",
    "1",
    "--json",
  )
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const file = join(scratch, "form.csv");
  for (let turn = 0; turn < RUNS; turn++) {
    for (const [at, pupils] of CLASSES.entries()) {
      writeFileSync(file, form(pupils, puzzles));
      const times = {
        ...timeCommand(file, join(scratch, "marks.xlsx")),
        ...(await timePage(browser, file)),
      };
      for (const [name, time] of Object.entries(times)) {
        least[at][name] = Math.min(least[at][name] ?? Infinity, time);
      }
    }
  }
} finally {
  await browser.close();
  rmSync(scratch, { recursive: true });
}

const sizes = CLASSES.map((pupils) => `${pupils.toLocaleString("en")} pupils`);
console.log(`| ${QUESTIONS} questions | ${sizes.join(" | ")} | Ratio |`);
console.log("|---|---|---|---|");
for (const [name, label] of Object.entries({
  command: "`verify --marks`, one thread",
  grid: "the page, from the file to the grid",
  decision: "the page, from a teacher's mark to the totals",
  freeze: "the page's longest freeze",
})) {
  const [few, many] = least.map((times) => times[name]);
  const ratio = (many / few).toFixed(1);
  console.log(
    `| ${label} | ${few.toFixed(0)} ms | ${many.toFixed(0)} ms | ${ratio}x |`,
  );
}
