// The class game that is kept: its hands, and what the teacher did in each. The core scores it.
import * as v from "valibot";
import type { Options, Puzzle } from "#core";
import { stored } from "../app/store";
import { Count, StoredPuzzle } from "../play/progress";

const Round = v.object({
  puzzle: StoredPuzzle,
  declarations: v.array(v.object({ player: Count, value: v.string() })),
  milliseconds: Count,
  hints: Count,
  revealed: v.boolean(),
});
export type Round = v.InferOutput<typeof Round>;

export const ClassGame = v.pipe(
  v.object({
    names: v.array(v.string()),
    options: v.record(v.string(), v.string()),
    /** For each hand. Null with no clock. */
    seconds: v.nullable(Count),
    rounds: v.array(Round),
    /** The round on the screen, from 0. */
    at: Count,
    paused: v.boolean(),
    over: v.boolean(),
  }),
  v.check((game) => game.at < game.rounds.length),
);
export type ClassGame = v.InferOutput<typeof ClassGame>;

export const classGame = stored<ClassGame | null>("classGame", v.nullable(ClassGame), null);
/** The list as the teacher typed it. Null until then. */
export const classNames = stored<string | null>("classNames", v.nullable(v.string()), null);

export function startGame(
  setup: { names: string[]; options: Options; seconds: number | null },
  puzzles: Puzzle[],
): void {
  const fresh = { declarations: [], milliseconds: 0, hints: 0, revealed: false };
  const rounds = puzzles.map((puzzle) => ({ puzzle, ...fresh }));
  classGame.update(() => ({ ...setup, rounds, at: 0, paused: false, over: false }));
}

export function changeGame(change: (game: ClassGame) => Partial<ClassGame>): void {
  classGame.update((game) => game && { ...game, ...change(game) });
}

export function changeRound(change: (round: Round) => Partial<Round>): void {
  changeGame(({ rounds, at }) => ({
    rounds: rounds.map((round, index) => (index === at ? { ...round, ...change(round) } : round)),
  }));
}

/** With no value, the player's declaration is taken back. */
export function declare(player: number, value?: string): void {
  changeRound(({ declarations }) => ({
    declarations: [
      ...declarations.filter((each) => each.player !== player),
      ...(value === undefined ? [] : [{ player, value }]),
    ],
  }));
}
