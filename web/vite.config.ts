// `vite build` makes the site, and `vite build --mode single` adds make24.html to it.
import { readFileSync } from "node:fs";
import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { viteSingleFile } from "vite-plugin-singlefile";
import type createCore from "#core";
import { recordOpenings } from "./recordOpenings.ts";

const ICON = "icon-192.png";

/** The app hands the compiled module to its workers, so their own way to fetch it is not bundled. */
const withoutWasmUrl: Plugin = {
  name: "without-wasm-url",
  enforce: "pre",
  transform: (code, id) =>
    /generated\/\w+\.js$/.test(id) ? code.replaceAll("import.meta.url", "location.href") : null,
};

const RECORDED = "virtual:recorded-replies";
const recordedReplies: Plugin = {
  name: "recorded-replies",
  resolveId: (id) => (id === RECORDED ? `\0${id}` : null),
  async load(id) {
    if (id !== `\0${RECORDED}`) return null;
    const url = new URL("generated/make24.js", import.meta.url).href;
    const module = (await import(url)) as { default: typeof createCore };
    const replies = JSON.stringify(recordOpenings(await module.default()));
    // A browser reads JSON much faster than the same data as script.
    return `export default JSON.parse(${JSON.stringify(replies)});`;
  },
};

/** The core downloads beside the script, and not after it. */
const siteHead: Plugin = {
  name: "site-head",
  transformIndexHtml: (_, { bundle = {} }) => [
    ...["icon", "apple-touch-icon"].map((rel) => ({ tag: "link", attrs: { rel, href: ICON } })),
    ...Object.keys(bundle)
      .filter((file) => /make24[^/]*\.wasm$/.test(file))
      .map((href) => ({
        tag: "link",
        attrs: { rel: "preload", as: "fetch", crossorigin: true, href },
      })),
  ],
};

const singleFile: Plugin = {
  name: "single-file",
  enforce: "post",
  transformIndexHtml: () => {
    const href = `data:image/png;base64,${readFileSync(`public/${ICON}`, "base64")}`;
    return [{ tag: "link", attrs: { rel: "icon", href } }];
  },
  generateBundle(_, bundle) {
    const page = bundle["index.html"];
    if (page?.type !== "asset") throw new Error("the build made no page");
    this.emitFile({ type: "asset", fileName: "make24.html", source: page.source });
    delete bundle["index.html"];
  },
};

const installable = VitePWA({
  injectRegister: "inline",
  registerType: "autoUpdate",
  workbox: {
    globPatterns: ["index.html", "assets/*"],
    maximumFileSizeToCacheInBytes: 4 << 20,
    navigateFallback: null,
    ignoreURLParametersMatching: [/.*/], // chat programs add a query, such as ?from=chat
    clientsClaim: true,
    skipWaiting: true,
  },
  manifest: {
    name: "make24",
    short_name: "make24",
    description: "Play, check and solve the 24 game",
    theme_color: "#1a624b",
    background_color: "#f5efe2",
    icons: [192, 512].flatMap((size) =>
      ["any", "maskable"].map((purpose) => ({
        src: `icon-${size}.png`,
        sizes: `${size}x${size}`,
        type: "image/png",
        purpose,
      })),
    ),
  },
});

export default defineConfig(({ mode }) => ({
  base: "./",
  worker: { plugins: () => [withoutWasmUrl] },
  ...(mode === "single"
    ? {
        plugins: [recordedReplies, viteSingleFile(), singleFile],
        publicDir: false,
        build: { emptyOutDir: false },
      }
    : { plugins: [recordedReplies, siteHead, installable] }),
}));
