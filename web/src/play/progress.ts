// How far each recent game has come. A game is known by its link.
import * as v from "valibot";
import { stored } from "../app/store";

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
});
export type Progress = v.InferOutput<typeof Progress>;

/** The latest first. */
export const games = stored<Progress[]>("games", v.array(Progress), []);

export const NEW_ROUND = { moves: [], milliseconds: 0, hints: 0 };

export function progressOf(link: string, mode: string, all = games.value): Progress {
  const found = all.find((game) => game.link === link);
  return found ?? { link, mode, started: false, round: 0, outcomes: [], ...NEW_ROUND };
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

export function total(outcomes: Outcome[], field: "points" | "milliseconds"): number {
  return outcomes.reduce((sum, outcome) => sum + outcome[field], 0);
}
