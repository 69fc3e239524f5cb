// The npm package: the core's commonest calls as plain functions. Bad input throws.
import createCore from "./make24.js";
import type { Language, Method, Puzzle, Request, Result, Value } from "./make24.js";

export type { Language, Puzzle, Value };

/** A string may hold a fraction or a card's letter: `"8/3"`, `"K"`. */
export type Exact = number | bigint | string;

/** The program's flags in camel case: `--keep-order` is `keepOrder: true`. */
export interface Rules {
  /** A preset, such as `"countdown"`. */
  rules?: string;
  target?: Exact;
  targets?: string;
  size?: number | string;
  deck?: string;
  copies?: number;
  faces?: number | string;
  ops?: string;
  allow?: string;
  use?: string;
  values?: string;
  maxStep?: Exact;
  keepOrder?: boolean;
  noNegation?: boolean;
}

export interface CheckOptions extends Rules {
  extract?: string;
  ignoreClaims?: boolean;
  reasoningOpen?: boolean;
  stop?: string | string[];
}

export interface SolveOptions extends Rules {
  distinct?: string;
  first?: boolean;
  limit?: number;
}

export interface DealOptions extends Rules {
  count?: number;
  /** Deals what `--seed` deals. By default it is random. */
  seed?: Exact;
  level?: string;
  large?: number;
  any?: boolean;
}

export interface Judgement {
  correct: boolean;
  verdict: string;
  message: string;
  minimal: string | null;
  value: Value | null;
}

export interface Solutions {
  /** Null if the search ended before it knew. */
  solvable: boolean | null;
  /** The most natural first. */
  solutions: string[];
  complete: boolean;
  /** The nearest that can be made, if there is no solution. */
  closest: string | null;
  /** What "no solution" covers, where the rules narrow the search. */
  scope: string | null;
}

export interface Make24 {
  /** The answer may be a model's whole response, or a chat. A wrong one is no error. */
  check: (answer: string | object, cards: readonly Exact[], options?: CheckOptions) => Judgement;
  solve: (cards: readonly Exact[], options?: SolveOptions) => Solutions;
  deal: (options?: DealOptions) => Puzzle[];
  evaluate: (expression: string, options?: Rules) => Value;
}

function spelled(value: Exact | boolean): string {
  if (typeof value === "boolean") return value ? "on" : "off";
  if (typeof value === "number" && Math.abs(value) > Number.MAX_SAFE_INTEGER)
    throw new RangeError(`${value} may have been rounded; give it as a bigint or a string`);
  return String(value);
}

// The brackets make an empty hand an error, where no text would ask for the calculator.
function hand(cards: readonly Exact[]): string {
  return `[${cards.map(spelled).join(", ")}]`;
}

function flags(options: object): Record<string, string | string[]> {
  if (typeof options !== "object")
    throw new TypeError("give the options as an object, such as { target: 10 }");
  const given = Object.entries(options) as [string, Exact | boolean | string[] | undefined][];
  const named: Record<string, string | string[]> = {};
  for (const [name, value] of given) {
    const flag = name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
    if (value !== undefined) named[flag] = Array.isArray(value) ? value : spelled(value);
  }
  return named;
}

/** Loads the WebAssembly. Messages are in the language `lang`. */
export async function load({ lang = "en" }: { lang?: Language } = {}): Promise<Make24> {
  const core = await createCore();

  function ask<M extends Method>(method: M, request: Request<M>): Result<M> {
    const reply = core.call(method, { ...request, strict: true }, lang, undefined);
    if ("error" in reply) throw new Error(reply.error);
    return reply.result;
  }

  return {
    check(answer, cards, options = {}) {
      const judged = ask("check", { puzzle: hand(cards), answer, options: flags(options) });
      return {
        correct: judged.verdict === "correct",
        verdict: String(judged.verdict),
        message: judged.message,
        minimal: judged.expression?.plain ?? null,
        value: judged.expression?.value ?? null,
      };
    },
    solve(cards, options = {}) {
      const found = ask("solve", { puzzle: hand(cards), options: flags(options) });
      return {
        solvable: found.solvable,
        solutions: found.solutions.map(({ plain }) => plain),
        complete: found.complete,
        closest: found.closest?.plain ?? null,
        scope: found.scope,
      };
    },
    deal(options = {}) {
      const seed = String(Math.floor(Math.random() * 2 ** 53));
      return ask("deal", { options: { seed, ...flags(options) } });
    },
    evaluate(expression, options = {}) {
      const judged = ask("check", { puzzle: "", answer: expression, options: flags(options) });
      const value = judged.verdict === null && judged.expression?.value;
      if (!value) throw new Error(judged.message);
      return value;
    },
  };
}
