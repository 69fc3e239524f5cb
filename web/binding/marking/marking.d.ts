// The marking module. It keeps the last class that it marked, and the other functions are about
// that one. JSON text crosses to the page much sooner than 50,000 objects would.
import type { Language, Options, Value } from "../make24";

/** Text that `JSON.parse` turns into a `Parsed`. */
export type Json<Parsed> = string & { parsed?: Parsed };

export type Mark = "right" | "wrong" | "blank" | "unread";
export type Counts = Record<Mark, number>;
/** The teacher's own marks, by `Answer.key`. A key outlasts a change of rules or language. */
export type Decisions = Record<string, "right" | "wrong">;

export interface Reading {
  /** Set if nothing was marked. */
  error: string | null;
  /** What the teacher should check, such as a repeated submission. */
  warnings: string[];
  /** How the table was read. */
  notes: string[];
}

export interface Answer {
  key: string;
  pupil: string;
  question: number;
  /** Empty if the hand is not known. */
  cards: Value[];
  target: Value | null;
  text: string;
  mark: Mark;
  judgesMark: Mark;
  verdict: string;
  reason: string;
}

export interface Question {
  number: number;
  /** Empty unless all pupils had the same hand. */
  cards: Value[];
  target: Value | null;
  counts: Counts;
  /** Of the answers that have a mark; null if none has. */
  percent: number | null;
  mistake: { pupils: number; example: Answer } | null;
}

export interface Pupil {
  name: string;
  /** For each question, the first letter of its mark. */
  marks: string;
  right: number;
}

export interface Marks {
  pupils: Pupil[];
  questions: Question[];
  counts: Counts;
  /** The first of the answers that could not be read. Those that are alike make one item. */
  pile: { first: Answer; pupils: string[]; keys: string[] }[];
  pileSize: number;
}

export interface Functions {
  mark: (
    bytes: Uint8Array,
    name: string,
    options: Options,
    language: Language,
    report: (done: number) => void,
  ) => Json<Reading>;
  /** `decisions` take the place of any earlier ones. */
  marks: (decisions: Decisions, mostOfPile: number) => Json<Marks>;
  answersOfPupil: (place: number) => Json<Answer[]>;
  answersToQuestion: (place: number) => Json<Answer[]>;
  grid: (format: "xlsx" | "csv") => Uint8Array<ArrayBuffer>;
}
