import * as v from "valibot";
import { stored } from "./store";

export const THEMES = ["auto", "light", "dark"] as const;

export const Settings = v.object({
  /** Missing until the user chooses; the browser's language serves till then. */
  language: v.optional(v.picklist(["en", "zh"])),
  theme: v.picklist(THEMES),
});
export type Settings = v.InferOutput<typeof Settings>;

export const settings = stored<Settings>("settings", Settings, { theme: "auto" });

export function changeSettings(change: Partial<Settings>): void {
  settings.update((old) => ({ ...old, ...change }));
}
