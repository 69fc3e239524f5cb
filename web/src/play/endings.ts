// How a hand ends, and when a game does.
import type { Position, Puzzle } from "#core";
import type { Mode } from "./modes";
import { millisecondsOf, type Outcome, type Progress, scoreOf } from "./progress";

/** A hand that ends now, with what the mode takes for a false "no solution". */
export function outcomeOf(
  mode: Mode,
  progress: Progress,
  puzzle: Puzzle,
  position: Position,
  end: Outcome["end"],
): Outcome {
  const { outcomes, milliseconds, hints } = progress;
  const counts = end === "solved" || (position.points > 0 && end !== "skipped");
  const outcome = {
    ...{ puzzle, end, milliseconds, hints },
    answer: counts ? (position.answer?.unicode ?? null) : null,
    points: counts ? position.points : 0,
  };
  if (end !== "miscalled" || !mode.miscall || !mode.clock) return outcome;
  const allowed = mode.clock.seconds * 1000 - millisecondsOf(outcomes);
  return {
    ...outcome,
    forfeit: Math.min(mode.miscall.points, scoreOf(outcomes)),
    milliseconds: Math.min(milliseconds + mode.miscall.seconds * 1000, allowed),
  };
}

export function isComplete({ rounds, clock }: Mode, outcomes: Outcome[]): boolean {
  if (clock?.per === "game") return millisecondsOf(outcomes) >= clock.seconds * 1000;
  return outcomes.length >= (rounds ?? Infinity);
}
