// The calls about worksheets.
import type { Options, Puzzle } from "./make24";

export interface Worksheet {
  /** A whole file, as `make24 worksheet` writes it. */
  html: string;
  code: string;
  /** The options, and perhaps a `hand`, that make this sheet without its code. */
  settings: Options;
}

export interface WorksheetHands {
  code: string;
  versions: number;
  version: number;
  /** The rules. */
  options: Options;
  puzzles: Puzzle[];
}

declare module "./make24" {
  interface Calls {
    /** The options are those of `make24 worksheet`. An empty `hand` is none. */
    worksheet: { request: { hand: string }; result: Worksheet };
    /** The code of a whole set gives its first version. */
    worksheetHands: { request: { code: string }; result: WorksheetHands };
  }
}
