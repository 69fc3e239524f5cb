// `vite build` makes the site, and `vite build --mode single` adds make24.html to it.
import { readFileSync } from "node:fs";
import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { viteSingleFile } from "vite-plugin-singlefile";

const ICON = "icon-192.png";

/** The app hands the compiled module to its workers, so their own way to fetch it is not bundled. */
const withoutWasmUrl: Plugin = {
  name: "without-wasm-url",
  enforce: "pre",
  transform: (code, id) =>
    /generated\/\w+\.js$/.test(id) ? code.replaceAll("import.meta.url", "location.href") : null,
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
    ? { plugins: [viteSingleFile(), singleFile], publicDir: false, build: { emptyOutDir: false } }
    : { plugins: [siteHead, installable] }),
}));
