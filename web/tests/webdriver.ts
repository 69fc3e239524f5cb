// Playwright drives only its own builds of Firefox and WebKit. Debian's speak W3C WebDriver, and this
// is the little of it that a short run needs.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "@playwright/test";

export interface Engine {
  driver: string[];
  capabilities: object;
}

export const ENGINES: Record<string, Engine> = {
  Firefox: {
    driver: ["geckodriver"],
    capabilities: {
      "moz:firefoxOptions": {
        args: ["-headless"],
        // The site has no name to look up, and Firefox should call nobody else.
        prefs: { "network.dns.disabled": true, "intl.accept_languages": "en" },
      },
    },
  },
  WebKit: {
    driver: ["xvfb-run", "--auto-servernum", "WebKitWebDriver", "--host=127.0.0.1"],
    capabilities: {},
  },
};

export interface Browser {
  open: (url: string) => Promise<void>;
  reload: () => Promise<void>;
  /** Each of these waits until an element matches the XPath. */
  find: (xpath: string) => Promise<unknown>;
  click: (xpath: string) => Promise<void>;
  type: (xpath: string, keys: string) => Promise<void>;
}

const PATIENCE_MS = 30_000;

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

async function send<Value>(method: string, url: string, body?: object): Promise<Value> {
  const headers = { "content-type": "application/json" };
  const response = await fetch(url, { method, headers, body: body && JSON.stringify(body) });
  const { value } = (await response.json()) as { value: Value };
  if (!response.ok) throw new Error(`${JSON.stringify(body)}: ${JSON.stringify(value)}`);
  return value;
}

function browserAt(session: string): Browser {
  const post = (path: string, body = {}): Promise<void> => send("POST", session + path, body);
  async function element(value: string): Promise<string> {
    const found = await send<object>("POST", `${session}/element`, { using: "xpath", value });
    return `/element/${String(Object.values(found)[0])}`;
  }
  return {
    open: (url) => post("/url", { url }),
    reload: () => post("/refresh"),
    find: element,
    click: async (xpath) => post(`${await element(xpath)}/click`),
    type: async (xpath, text) => post(`${await element(xpath)}/value`, { text }),
  };
}

export async function withBrowser(
  { driver: [program = "", ...flags], capabilities }: Engine,
  use: (browser: Browser) => Promise<void>,
): Promise<void> {
  const port = await freePort();
  const scratch = await mkdtemp(join(tmpdir(), "make24-"));
  // In a process group of its own, so that the display and the browser end with it.
  const driver = spawn(program, [...flags, `--port=${port}`], {
    detached: true,
    stdio: "ignore",
    env: { ...process.env, LC_ALL: "C.UTF-8", TMPDIR: scratch },
  });
  await once(driver, "spawn");
  try {
    const server = `http://127.0.0.1:${port}`;
    await expect(() => send("GET", `${server}/status`)).toPass({ timeout: PATIENCE_MS });
    const alwaysMatch = { ...capabilities, timeouts: { implicit: PATIENCE_MS } };
    const { sessionId } = await send<{ sessionId: string }>("POST", `${server}/session`, {
      capabilities: { alwaysMatch },
    });
    const session = `${server}/session/${sessionId}`;
    try {
      await use(browserAt(session));
    } catch (error) {
      const picture = await send<string>("GET", `${session}/screenshot`);
      await writeFile(test.info().outputPath("failure.png"), picture, "base64");
      throw error;
    } finally {
      await send("DELETE", session);
    }
  } finally {
    if (driver.pid && driver.exitCode === null) process.kill(-driver.pid);
    await rm(scratch, { recursive: true, force: true, maxRetries: 5 });
  }
}
