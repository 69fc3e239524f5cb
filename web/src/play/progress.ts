// How far each recent game has come. A game is known by its link.
import * as v from "valibot";
import { stored } from "../app/store";
import { today } from "./days";

const KEPT_FOR_EACH_MODE = 4;

export const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const Move = v.union([
  v.object({ left: Count, operator: v.string(), right: Count }),
  v.object({ operator: v.string(), operand: Count }),
  v.object({ line: v.string() }),
  v.object({ card: Count }),
  v.object({ undo: v.literal(true) }),
]);

export const StoredPuzzle = v.object({
  cards: v.array(v.string()),
  target: v.string(),
  text: v.string(),
});

const Outcome = v.object({
  puzzle: StoredPuzzle,
  end: v.picklist(["solved", "miscalled", "skipped", "timeout", "declared"]),
  answer: v.nullable(v.string()),
  points: Count,
  /** The points that a false "no solution" took from the score. */
  forfeit: v.optional(Count),
  milliseconds: Count,
  hints: Count,
});
export type Outcome = v.InferOutput<typeof Outcome>;

export const Progress = v.object({
  link: v.string(),
  mode: v.string(),
  started: v.boolean(),
  /** From 0. The round has ended once it has an outcome. */
  round: Count,
  outcomes: v.array(Outcome),
  moves: v.array(Move),
  milliseconds: Count,
  hints: Count,
  /** The date on which it was first shown. */
  begun: v.optional(v.string()),
  /** When the player last did something, in milliseconds since 1970. */
  touched: v.optional(Count),
  /** There was time off the clock to look up a hand, so it sets no record. */
  unranked: v.optional(v.boolean()),
});
export type Progress = v.InferOutput<typeof Progress>;

/** The latest first. */
export const games = stored<Progress[]>("games", v.array(Progress), []);

export const NEW_ROUND = { moves: [], milliseconds: 0, hints: 0 };

export function progressOf(link: string, mode: string, all = games.value): Progress {
  const found = all.find((game) => game.link === link);
  const now = { begun: today(), touched: Date.now() };
  return found ?? { link, mode, started: false, round: 0, outcomes: [], ...NEW_ROUND, ...now };
}

export function changeProgress(
  { link, mode }: Progress,
  change: (progress: Progress) => Partial<Progress>,
): void {
  games.update((all) => {
    const old = progressOf(link, mode, all);
    let kept = 1;
    const others = all.filter(
      (game) => game !== old && (game.mode !== mode || ++kept <= KEPT_FOR_EACH_MODE),
    );
    return [{ ...old, ...change(old) }, ...others];
  });
}

/** Notes that the player has left this round, unless it has ended. */
export function leaveRound(link: string, round: number): void {
  const isLeft = (game: Progress): boolean => game.link === link && !game.outcomes[round];
  games.update((all) => all.map((game) => (isLeft(game) ? { ...game, unranked: true } : game)));
}

export function scoreOf(outcomes: Outcome[]): number {
  return outcomes.reduce((sum, { points, forfeit = 0 }) => sum + points - forfeit, 0);
}

export function millisecondsOf(outcomes: Outcome[]): number {
  return outcomes.reduce((sum, { milliseconds }) => sum + milliseconds, 0);
}
