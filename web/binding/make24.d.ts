// The core as an ES module, for a page, a worker or Node. It keeps no state between calls.

export type Language = "en" | "zh";

/** The program's flags without their dashes. A switch is `on` or `off`. */
export type Options = Readonly<Record<string, string>>;

/**
 * What messages should call an option, or one of its values, in place of its name:
 * `{ size: "Cards in a hand", "allow sqrt": "Square root" }`.
 */
export type Controls = Readonly<Record<string, string>>;

/** An exact number: `24`, `-3` or `8/3`. */
export type Value = string;

export interface Puzzle {
  cards: Value[];
  target: Value;
  /** `3 3 8 8 -> 24`, as requests take it. */
  text: string;
}

export interface Expression {
  /** The minimal form. */
  plain: string;
  unicode: string;
  latex: string;
  /** Null if a step has no exact value, as a division by zero has none. */
  value: Value | null;
  steps: string[];
}

export interface Operator {
  plain: string;
  unicode: string;
  allowed: boolean;
}

/** A move beyond the four operators, which the rules allow. */
export interface Extra {
  /** As the option `allow` has it. */
  name: string;
  operands: 1 | 2;
  /** What types it. Null where no sign does, or where the four operators have it already. */
  symbol: string | null;
}

export interface Setting {
  name: string;
  /** As it stands after the preset and the options. */
  value: string;
  choices: string[];
}

export interface Game {
  settings: Setting[];
  operators: Operator[];
  extras: Extra[];
  /** No step's numerator or denominator may be larger. */
  largestStep: Value | null;
  /** What "no solution" covers, where the rules narrow the search. */
  scope: string | null;
  /** The only hand that the deck has, as in four fours. */
  onlyHand: Value[] | null;
  /** The game is to make each target of a range from one hand. */
  everyTarget: boolean;
  ofDigits: boolean;
  levels: string[];
  largestHand: number;
  target: Value;
}

/**
 * Cards are named by their ids. An operator is the `plain` of an Operator or the `name` of an Extra.
 * A line is a step, a whole answer or "no solution".
 */
export type Move =
  | { left: number; operator: string; right: number }
  | { operator: string; operand: number }
  | { line: string }
  | { card: number }
  | { undo: true };

export interface Card {
  id: number;
  /** Where it lies: the place of a dealt card. */
  slot: number;
  value: Value;
  /** The value, or the digits of a number that cards were written as: `.4`. */
  label: string;
  /** Null unless a step made it. */
  expression: string | null;
  /** It is an answer by itself, as a dealt card may be where not all must be used. */
  wins: boolean;
}

export interface Position {
  cards: Card[];
  /** The card that the last step made. */
  newest: number | null;
  /** How many of the moves were legal. The first that is not ends the replay. */
  played: number;
  /** Why a move was refused, or why the last card does not win. */
  fault: string | null;
  end: "solved" | "miscalled" | null;
  /** What won, or else what is nearest to the target. */
  answer: Expression | null;
  /** What the hand is worth if it ends here. */
  points: number;
}

export interface Hint {
  message: string;
  /** The ids of the cards that it is about. */
  cards: number[];
  last: boolean;
}

export interface TreeNode {
  symbol: string;
  value: Value | null;
  /** Indexes of earlier nodes. */
  operands: number[];
}

export interface Judgement {
  /** Null for a calculation that has a value. */
  verdict: string | null;
  message: string;
  /** The answer, cut at the fault's place. */
  place: { before: string; at: string; after: string } | null;
  expression: Expression | null;
  /** In postfix order. Empty if the expression is too large to draw. */
  tree: TreeNode[];
}

export interface Solutions {
  /** Null if the search ended before it knew. */
  solvable: boolean | null;
  solutions: Expression[];
  complete: boolean;
  closest: Expression | null;
  /** As in `Game`, and only if there is no solution. */
  scope: string | null;
  /** Why the search ended early. */
  stop: string | null;
}

export interface Reach {
  target: Value;
  solvable: boolean | null;
  solution: Expression | null;
  /** The solution passes through a fraction. */
  fraction: boolean;
}

/** What a long call says before it ends: how far it is, or what it has so far. */
export type Report<Result> = { done: number; total: number } | { partial: Result };

interface Played {
  puzzle: string;
  moves: Move[];
}

export interface Calls {
  game: { request: object; result: Game };
  /** For each text, why it is not a card of the deck, or null. */
  cards: { request: { cards: string[] }; result: (string | null)[] };
  puzzle: { request: { puzzle: string }; result: Puzzle };
  deal: { request: object; result: Puzzle[] };
  /** `day` is `2026-12-25`. */
  daily: { request: { day: string }; result: Puzzle[] };
  play: { request: Played; result: Position };
  hint: { request: Played & { stage: number }; result: Hint };
  /** The essentially different solutions, without the one that the moves made. */
  others: { request: Played; result: Solutions };
  /** With an empty `puzzle`, this is a calculator. An answer may be a chat or a model's response. */
  check: { request: { puzzle: string; answer: string | object }; result: Judgement };
  solve: { request: { puzzle: string }; result: Solutions };
  /** The range is the option `targets`. Each report has all of it, with some still undecided. */
  targets: { request: { puzzle: string }; result: Reach[] };
}

export type Method = keyof Calls;
/** An option that may be given several times, as `stop` may, takes an array. */
export type Request<M extends Method> = Calls[M]["request"] & {
  options: Readonly<Record<string, string | string[]>>;
  controls?: Controls;
  /** Doubtful input is an error and not a note, and `deal` takes the option `count`. */
  strict?: boolean;
};
export type Result<M extends Method> = Calls[M]["result"];
/** Bad input gives an error. Notes say how doubtful input was read. Both are for the user. */
export type Reply<M extends Method> = { result: Result<M>; notes: string[] } | { error: string };

export interface Core {
  call<M extends Method>(
    method: M,
    request: Request<M>,
    language: Language,
    report: ((report: Report<Result<M>>) => void) | undefined,
  ): Reply<M>;
}

/** By default it loads `make24.wasm` from beside the module. */
export default function createCore(settings?: {
  instantiateWasm: (
    imports: WebAssembly.Imports,
    done: (instance: WebAssembly.Instance) => void,
  ) => void;
}): Promise<Core>;
