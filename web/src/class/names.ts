import { printable } from "../ui/printable";
import { words } from "./labels";

const MOST_NAMES = 60;
const LONGEST_NAME = 24;
/** A name that was copied from a right-to-left text often has these around it. */
const DIRECTION_MARKS = /\p{Bidi_Control}/gu;

/** A list as it is typed or pasted. In one of several lines, a comma is part of a name. */
export function readNames(text: string): { names: string[]; fault?: string } {
  const names = text
    .split(text.trim().includes("\n") ? "\n" : /[,，、\t]/)
    .map((name) => printable(name.replace(DIRECTION_MARKS, "").trim().replace(/\s+/g, " ")))
    .filter(Boolean);
  if (names.length > MOST_NAMES) return { names, fault: words().tooMany(names.length, MOST_NAMES) };
  const seen = new Set<string>();
  for (const name of names) {
    const letters = Array.from(name);
    if (letters.length > LONGEST_NAME) {
      const start = letters.slice(0, LONGEST_NAME).join("");
      return { names, fault: words().longName(start, LONGEST_NAME) };
    }
    if (seen.has(name.toLowerCase())) return { names, fault: words().sameName(name) };
    seen.add(name.toLowerCase());
  }
  return { names };
}
