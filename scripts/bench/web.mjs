// The browser app's speed goals. Run `scripts/web build` first.
//   node scripts/bench/web.mjs [PROGRAM]    PROGRAM is the native make24, by default build/make24
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { loadavg } from "node:os";
import { delimiter, extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

const root = fileURLToPath(new URL("../..", import.meta.url));
const dist = join(root, "web/dist");
const program = process.argv[2] ?? join(root, "build/make24");
const { chromium } = createRequire(join(root, "web/"))("@playwright/test");

const RUNS = 5;
const CPU_SLOWDOWN = 4;
// The presets of Chromium's developer tools: milliseconds, and bytes a second.
const NETWORKS = {
  "Fast 4G": {
    latency: 165,
    downloadThroughput: 1_012_500,
    uploadThroughput: 168_750,
  },
  "Slow 4G": {
    latency: 562.5,
    downloadThroughput: 180_000,
    uploadThroughput: 84_375,
  },
};
const FIRST_HAND_GOALS = { "Fast 4G": "1 s", "Slow 4G": "2.4 s" };
const SHARED_HAND = "#/play?v=1&mode=practice&hand=3+3+8+8";
const PROOF = { hand: "1 2 3 4 5 6 7 8 9", target: "38103" };
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".wasm": "application/wasm",
};

const gzipped = new Map(
  readdirSync(dist, { recursive: true })
    .filter(extname)
    .map((name) => [`/${name}`, gzipSync(readFileSync(join(dist, name)))]),
);

const server = createServer(({ url }, response) => {
  const body = gzipped.get(url);
  const type = TYPES[extname(url)] ?? "application/octet-stream";
  if (!body) response.writeHead(404).end();
  else
    response
      .writeHead(200, { "content-type": type, "content-encoding": "gzip" })
      .end(body);
});
await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
const site = `http://127.0.0.1:${server.address().port}`;

const onPath = process.env.PATH.split(delimiter).map((folder) =>
  join(folder, "chromium"),
);
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? onPath.find(existsSync),
});

/** Each page has an empty cache. */
async function onNewPage(work) {
  const page = await browser.newPage({
    viewport: { width: 390, height: 800 },
    locale: "en",
  });
  try {
    return await work(page);
  } finally {
    await page.close();
  }
}

async function repeat(measure) {
  const figures = [];
  while (figures.length < RUNS) figures.push(await measure());
  return figures;
}

const median = (figures) =>
  figures.toSorted((a, b) => a - b)[Math.floor(RUNS / 2)];

/**
 * When the page at `fragment` shows a hand, and when it shows a step that is tapped at once.
 * Chromium slows only the page's own thread, and not its workers.
 */
async function firstHand(page, network, fragment = "") {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", {
    offline: false,
    ...network,
  });
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  await page.addInitScript(() => {
    const frame = () => new Promise(requestAnimationFrame);
    async function shown(selector) {
      while (!document.querySelector(selector)) await frame();
      return performance.now();
    }
    async function tap(selector) {
      document.querySelector(selector).click();
      await frame();
    }
    window.times = (async () => {
      const hand = await shown('.board button[aria-disabled="false"]');
      await tap(".board button");
      await tap(".operators button");
      await tap(".board button + button");
      return { hand, step: await shown(".board .made") };
    })();
  });
  await page.goto(`${site}/index.html${fragment}`, { waitUntil: "commit" });
  return page.evaluate(() => window.times);
}

/** The longest wait between timers, while the page searches for three seconds. */
async function longestStall(page) {
  await page.goto(
    `${site}/index.html#/solve?hand=2+3+4+5+6+7+8+9+10+11+12&target=999983/99991`,
  );
  await page.getByRole("button", { name: "Stop" }).first().waitFor();
  const stall = await page.evaluate(async () => {
    let longest = 0;
    for (const end = performance.now() + 3000; performance.now() < end;) {
      const before = performance.now();
      await new Promise((wake) => setTimeout(wake));
      longest = Math.max(longest, performance.now() - before);
    }
    return longest;
  });
  if (!(await page.locator("progress").count()))
    throw new Error("the search ended too soon");
  return stall;
}

/** In a new module, so the time includes Chromium's warming up. */
async function proofInBrowser(page) {
  await page.goto(`${site}/index.html#/none`);
  return page.evaluate(async ({ hand, ...rules }) => {
    const core = await (await import("/core/make24.js")).default();
    const request = { puzzle: hand, options: { ...rules, first: "on" } };
    const start = performance.now();
    const { result } = core.call("solve", request, "en", undefined);
    if (result.solvable !== false) throw new Error("the module proved nothing");
    return performance.now() - start;
  }, PROOF);
}

function nativeProof() {
  const flags = ["--target", PROOF.target, "--first", "--threads", "1"];
  const start = performance.now();
  const { status } = spawnSync(program, ["solve", PROOF.hand, ...flags]);
  if (status !== 1) throw new Error(`${program} proved nothing`);
  return performance.now() - start;
}

const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);
try {
  row("Measure", "Goal", "Result");
  row("---", "---", "---");
  const bytes =
    gzipped.get("/core/make24.wasm").length +
    gzipped.get("/core/make24.js").length;
  row("the core, gzipped", "500 KB", `${Math.round(bytes / 1000)} KB`);
  for (const [name, network] of Object.entries(NETWORKS)) {
    const visits = (fragment) =>
      repeat(() => onNewPage((page) => firstHand(page, network, fragment)));
    const seconds = (times, event) =>
      `${(median(times.map((each) => each[event])) / 1000).toFixed(2)} s`;
    const plain = await visits();
    const goal = FIRST_HAND_GOALS[name];
    row(`the first hand, ${name}`, goal, seconds(plain, "hand"));
    row(`its first step, ${name}`, "", seconds(plain, "step"));
    const shared = await visits(SHARED_HAND);
    row(`a hand from a link, ${name}`, "", seconds(shared, "hand"));
  }
  const stall = await onNewPage(longestStall);
  row(
    "the page's longest stall during a search",
    "50 ms",
    `${Math.round(stall)} ms`,
  );
  const ratio = median(
    await repeat(async () => (await onNewPage(proofInBrowser)) / nativeProof()),
  );
  row(
    "the 9-card proof, against native on one thread",
    "2.5×",
    `${ratio.toFixed(2)}×`,
  );
  console.log(
    `\nChromium ${browser.version()}, load average ${loadavg()[0].toFixed(1)}`,
  );
} finally {
  await browser.close();
  server.close();
}
