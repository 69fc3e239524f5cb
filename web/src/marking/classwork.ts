// The file in hand and its marks. They live in memory alone, and outlast a visit to another page.
import { batch, signal } from "@preact/signals";
import type { Language, Options } from "#core";
import type { Decisions, Json, Marks, Reading } from "../../binding/marking/marking";
import { t } from "../i18n";
import { saveFile } from "../ui/saveFile";
import { words } from "./labels";
import { callMarking } from "./worker-client";

export interface Source {
  name: string;
  bytes: Uint8Array;
}

const PILE_STEP = 12;
const LARGEST_FILE_MB = 100;

export const source = signal<Source | undefined>(undefined);
export const reading = signal<Reading | undefined>(undefined);
/** While a file is marked anew these are the earlier ones, which keeps the page steady. */
export const marks = signal<Marks | undefined>(undefined);
/** Set while a file is being marked. `done` is from 0 to 1. */
export const running = signal<{ done?: number } | undefined>(undefined);

let decisions: Decisions = {};
let unsaved = false;
let pileShown = PILE_STEP;
let asked: { source: Source; settings: string } | undefined;
let stop: (() => void) | undefined;

addEventListener("beforeunload", (event) => unsaved && event.preventDefault());

export function parsed<Value>(json: Json<Value>): Value {
  return JSON.parse(json) as Value;
}

function showError(error: string): void {
  batch(() => {
    reading.value = { error, warnings: [], notes: [] };
    marks.value = running.value = undefined;
  });
}

export function showCrash(error: unknown): void {
  if (error instanceof DOMException && error.name === "AbortError") return;
  asked = undefined;
  showError(t().coreFailed(String(error)));
}

/** Puts the file in hand away, unless the teacher wants to keep marks that are not downloaded. */
export function close(): boolean {
  if (unsaved && !confirm(words().loseMarks)) return false;
  stop?.();
  decisions = {};
  unsaved = false;
  pileShown = PILE_STEP;
  asked = undefined;
  batch(() => (source.value = reading.value = marks.value = running.value = undefined));
  return true;
}

export function openText(name: string, text: string): void {
  if (close()) source.value = { name, bytes: new TextEncoder().encode(text) };
}

export async function openFiles(files: ArrayLike<File>): Promise<void> {
  const [file, another] = Array.from(files);
  if (!file || !close()) return;
  if (another) return showError(words().oneFile);
  if (file.size > LARGEST_FILE_MB * 1e6) return showError(words().tooLarge(LARGEST_FILE_MB));
  try {
    source.value = { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
  } catch {
    showError(words().cannotOpen(file.name));
  }
}

export async function mark(file: Source, options: Options, language: Language): Promise<void> {
  const settings = JSON.stringify([options, language]);
  if (asked?.source === file && asked.settings === settings) return;
  const mine = (asked = { source: file, settings });
  stop?.();
  running.value = {};
  try {
    const call = callMarking("mark", [file.bytes, file.name, options, language], (done) => {
      running.value = { done };
    });
    stop = call.stop;
    const read = parsed(await call.result);
    if (asked !== mine) return;
    const now = read.error === null ? await currentMarks() : undefined;
    if (asked !== mine) return;
    batch(() => {
      reading.value = read;
      marks.value = now;
      running.value = undefined;
    });
  } catch (error) {
    showCrash(error);
  }
}

async function currentMarks(): Promise<Marks> {
  return parsed(await callMarking("marks", [decisions, pileShown]).result);
}

/** A marking that is under way will bring them itself. */
function refresh(): void {
  if (running.value) return;
  const mine = asked;
  currentMarks().then((now) => asked === mine && (marks.value = now), showCrash);
}

/** Gives these answers the teacher's mark, or takes it back. */
export function decide(keys: string[], given: Decisions[string] | undefined): void {
  const others = Object.entries(decisions).filter(([key]) => !keys.includes(key));
  decisions = Object.fromEntries(
    given ? [...others, ...keys.map((key) => [key, given])] : others,
  ) as Decisions;
  unsaved = Object.keys(decisions).length > 0;
  refresh();
}

export function showMoreOfPile(): void {
  pileShown += 4 * PILE_STEP;
  refresh();
}

export async function download(file: Source, format: "xlsx" | "csv"): Promise<void> {
  try {
    const bytes = await callMarking("grid", [format]).result;
    saveFile(`${words().fileName(file.name.replace(/\.\w+$/, ""))}.${format}`, new Blob([bytes]));
    unsaved = false;
  } catch (error) {
    showCrash(error);
  }
}
