// The app's own labels. Verdicts, hints and errors are worded by the core.
import { computed } from "@preact/signals";
import type { Language } from "#core";
import { settings } from "../app/settings";
import { printable } from "../ui/printable";
import { en, type Labels } from "./en";
import { zh } from "./zh";

const LABELS: Record<Language, Labels> = { en, zh };

export const language = computed<Language>(
  () => settings.value.language ?? (navigator.language.startsWith("zh") ? "zh" : "en"),
);

export function t(): Labels {
  return LABELS[language.value];
}

/** A page's own `t`. Its Chinese has the shape of its English, so a missing label does not compile. */
export function translated<Words>(english: Words, chinese: NoInfer<Words>): () => Words {
  return () => (language.value === "zh" ? chinese : english);
}

/** The label for a name that the core gave, or the name itself if it has none. */
export function labelOf(labels: Readonly<Record<string, string>>, name: string): string {
  return (Object.hasOwn(labels, name) ? labels[name] : undefined) ?? printable(name);
}

/** The core's messages are clauses, which start in lower case. A label may quote a user's text. */
export function sentence(message: string): string {
  return printable(message).replace(/^[a-z](?=[a-z ])/, (letter) => letter.toUpperCase());
}
