import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The browser that `CHROMIUM` names, or else `chromium` on the PATH. */
export function chromiumPath(): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const path =
    process.env.CHROMIUM ?? folders.map((each) => join(each, "chromium")).find(existsSync);
  if (!path) throw new Error("install chromium, or set CHROMIUM to a browser's path");
  return path;
}
