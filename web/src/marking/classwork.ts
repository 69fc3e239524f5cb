// The file in hand, and what the teacher has done with it. They live in memory alone, and outlast a
// visit to another page. Only `close` and the opening of another file put them away.
import { batch, signal } from "@preact/signals";
import type { Language, Options } from "#core";
import type { Corrections, Decisions, Json, Marks, Reading } from "../../binding/marking/marking";
import { controlLabels } from "../core/controls";
import { t } from "../i18n";
import { saveFile } from "../ui/saveFile";
import { asUtf8, type Encoding } from "./encodings";
import { words } from "./labels";
import { callMarking } from "./worker-client";

export interface Source extends Corrections {
  name: string;
  bytes: Uint8Array;
  /** Unless it is a workbook or pasted text, it may have another. */
  encoding?: Encoding;
}

const PILE_STEP = 12;
const LARGEST_FILE_MB = 100;

export const source = signal<Source | undefined>(undefined);
export const reading = signal<Reading | undefined>(undefined);
/** While a file is marked anew these are the earlier ones, which keeps the page steady. */
export const marks = signal<Marks | undefined>(undefined);
/** Set while a file is being marked. `done` is from 0 to 1. */
export const running = signal<{ done?: number } | undefined>(undefined);
/** Why the last file that was given could not be opened. */
export const refusal = signal<string | undefined>(undefined);

let decisions: Decisions = {};
let unsaved = false;
let pileShown = PILE_STEP;
let asked: { source: Source; settings: string } | undefined;
let stopCall: (() => void) | undefined;

addEventListener("beforeunload", (event) => unsaved && event.preventDefault());

export function parsed<Value>(json: Json<Value>): Value {
  return JSON.parse(json) as Value;
}

// ---- Opening and closing

/** Ends the marking, and keeps the file and the teacher's own marks. */
export function stop(): void {
  stopCall?.();
  asked = undefined;
  batch(() => (reading.value = marks.value = running.value = undefined));
}

export function showCrash(error: unknown): void {
  if (error instanceof DOMException && error.name === "AbortError") return;
  stop();
  reading.value = { error: t().coreFailed(String(error)) };
}

/** Unless the teacher wants to keep marks that are not saved. `question` is asked in any case. */
function replaceSource(next: Source | undefined, question?: string): void {
  const asking = unsaved ? words().loseMarks : question;
  if (asking && !confirm(asking)) return;
  decisions = {};
  unsaved = false;
  pileShown = PILE_STEP;
  batch(() => {
    stop();
    source.value = next;
    refusal.value = undefined;
  });
}

export function close(): void {
  replaceSource(undefined);
}

export function openText(name: string, text: string, question?: string): void {
  replaceSource({ name, bytes: new TextEncoder().encode(text), columns: {}, codes: {} }, question);
}

export async function openFiles(files: ArrayLike<File>, question?: string): Promise<void> {
  const [file, another] = Array.from(files);
  if (!file) return;
  if (another || file.size > LARGEST_FILE_MB * 1e6) {
    refusal.value = another ? words().oneFile : words().tooLarge(LARGEST_FILE_MB);
    return;
  }
  try {
    const bytes = new Uint8Array(await file.arrayBuffer());
    const isZip = bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3;
    const encoding = isZip ? undefined : "utf-8";
    replaceSource({ name: file.name, bytes, encoding, columns: {}, codes: {} }, question);
  } catch {
    refusal.value = words().cannotOpen(file.name);
  }
}

/** Has the file read again, as the teacher says. With no change, it goes on after a stop. */
export function correct({ encoding, columns, codes }: Partial<Source>): void {
  const file = source.value;
  if (!file) return;
  source.value = {
    ...file,
    encoding: encoding ?? file.encoding,
    columns: { ...file.columns, ...columns },
    codes: { ...file.codes, ...codes },
  };
}

// ---- Marking

export async function mark(file: Source, options: Options, language: Language): Promise<void> {
  const settings = JSON.stringify([options, language]);
  if (asked?.source === file && asked.settings === settings) return;
  const mine = (asked = { source: file, settings });
  stopCall?.();
  running.value = {};
  const { worksheet, nameField, repeats, layout } = words();
  const controls = {
    ...controlLabels(),
    worksheet,
    repeats,
    "name-field": nameField,
    column: layout,
  };
  try {
    const request = { options, language, controls, columns: file.columns, codes: file.codes };
    const bytes = asUtf8(file.bytes, file.encoding);
    const call = callMarking("mark", [bytes, file.name, request], (done) => {
      running.value = { done };
    });
    stopCall = call.stop;
    const read = parsed(await call.result);
    if (asked !== mine) return;
    const now = read.marked ? await currentMarks() : undefined;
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

/** The teacher may give another mark while these are on their way. */
async function currentMarks(): Promise<Marks> {
  const sent = decisions;
  const now = parsed(await callMarking("marks", [sent, pileShown]).result);
  return sent === decisions ? now : currentMarks();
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

// ---- The grid

export async function download(file: Source, format: "xlsx" | "csv"): Promise<void> {
  try {
    const bytes = await callMarking("grid", [format]).result;
    saveFile(`${words().fileName(file.name.replace(/\.\w+$/, ""))}.${format}`, new Blob([bytes]));
    unsaved = false;
  } catch (error) {
    showCrash(error);
  }
}

/** With tabs between its cells. A clipboard is no safe place, so the marks stay unsaved. */
export async function gridAsText(): Promise<string> {
  return new TextDecoder().decode(await callMarking("grid", ["tsv"]).result);
}
