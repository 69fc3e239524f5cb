import { defineConfig } from "@playwright/test";
import { chromiumPath } from "./tests/chromium";

const port = process.env.MAKE24_PORT ?? "4724";
/** The site is served from a sub-path, as it must work under any. */
const site = `http://127.0.0.1:${port}/some/folder/`;

export default defineConfig({
  testDir: "tests",
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  reporter: "dot",
  timeout: 60_000,
  expect: { timeout: 15_000 },
  use: {
    baseURL: site,
    locale: "en-GB",
    reducedMotion: "reduce",
    serviceWorkers: "block",
    launchOptions: { executablePath: chromiumPath() },
  },
  webServer: {
    command: `vite preview --host 127.0.0.1 --port ${port} --strictPort --base /some/folder/`,
    url: site,
  },
});
