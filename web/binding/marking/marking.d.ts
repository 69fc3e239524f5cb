// The marking module. It keeps the last class that it marked, and the other functions are about
// that one. JSON text crosses to the page much sooner than 50,000 objects would.
import type { Language, Options, Value } from "../make24";

/** Text that `JSON.parse` turns into a `Parsed`. */
export type Json<Parsed> = string & { parsed?: Parsed };

export type Mark = "right" | "wrong" | "blank" | "unread";
export type Counts = Record<Mark, number>;
/** The teacher's own marks, by `Answer.key`, which is a row and a column of the file. */
export type Decisions = Record<string, "right" | "wrong">;

export type Role =
  | "skip"
  | "name"
  | "id"
  | "class"
  | "code"
  | "version"
  | "attempt"
  | "question"
  | "cards"
  | "target"
  | "answer";

/** What the teacher says of a file, in place of what was found. */
export interface Corrections {
  /** By the column's place from 1: a `Role`, or a question such as `Q2` or `4 7 8 8`. */
  columns: Record<number, string>;
  /** Worksheet codes, by `BadCode.row`. */
  codes: Record<number, string>;
}

export interface MarkRequest extends Corrections {
  options: Options;
  language: Language;
  /** The labels by which messages call the options. */
  controls: Record<string, string>;
}

export interface Column {
  heading: string;
  /** Those of the first rows. */
  cells: string[];
  role: Role;
  number: number | null;
  /** Empty unless the column has a hand of its own. */
  cards: Value[];
  target: Value | null;
  doubt: { kind: "hand" | "answers" | "names"; why: string } | null;
}

/** A row whose code gave no worksheet. It stays listed once the teacher has picked one. */
export interface BadCode {
  row: number;
  pupil: string;
  typed: string;
}

export interface Reading {
  error: string | null;
  /** The file is text, but not UTF-8. */
  needsEncoding?: boolean;
  /** There are none if no table was found. */
  columns?: Column[];
  /** Nothing is marked while there is an error or a doubt. */
  marked?: boolean;
  /** What the teacher should check, such as a repeated submission. */
  warnings?: string[];
  badCodes?: BadCode[];
  /** Of every version of the class's worksheets. */
  codes?: string[];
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
  byTeacher: boolean;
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
    request: MarkRequest,
    report: (done: number) => void,
  ) => Json<Reading>;
  /** `decisions` take the place of any earlier ones. */
  marks: (decisions: Decisions, mostOfPile: number) => Json<Marks>;
  answersOfPupil: (place: number) => Json<Answer[]>;
  answersToQuestion: (place: number) => Json<Answer[]>;
  grid: (format: "xlsx" | "csv" | "tsv") => Uint8Array<ArrayBuffer>;
}
