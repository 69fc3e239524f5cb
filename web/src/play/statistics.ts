import * as v from "valibot";
import { stored } from "../app/store";
import { dayBefore, today } from "./days";
import { Count, type Outcome, type Progress, scoreOf } from "./progress";

export const Statistics = v.object({
  played: Count,
  solved: Count,
  /** In seconds, with no hint. */
  fastest: v.nullable(Count),
  /** By mode. */
  best: v.record(v.string(), Count),
  /** The last day whose set was played in time, and the run that it ended. */
  daily: v.nullable(v.object({ day: v.string(), streak: Count })),
});

export const statistics = stored<v.InferOutput<typeof Statistics>>("statistics", Statistics, {
  played: 0,
  solved: 0,
  fastest: null,
  best: {},
  daily: null,
});

export function recordHand({ end, answer, hints, milliseconds }: Outcome, ranked: boolean): void {
  // "No solution" has no answer, and may be a quick guess.
  const mayBeFastest = ranked && end === "solved" && answer !== null && hints === 0;
  const seconds = Math.max(1, Math.round(milliseconds / 1000));
  statistics.update((old) => ({
    ...old,
    played: old.played + 1,
    solved: old.solved + (end === "solved" ? 1 : 0),
    fastest: mayBeFastest ? Math.min(old.fastest ?? seconds, seconds) : old.fastest,
  }));
}

/** `day` is that of a Daily. */
export function recordGame(game: Progress, day: string | undefined): void {
  const score = scoreOf(game.outcomes);
  if (day === undefined && !game.unranked) recordScore(game.mode, score);
  if (day !== undefined && score > 0) recordDay(day, game.begun);
}

function recordScore(mode: string, points: number): void {
  statistics.update((old) => ({
    ...old,
    best: { ...old.best, [mode]: Math.max(old.best[mode] ?? 0, points) },
  }));
}

/** A set counts if it is finished on its day, or begun on it and finished on the next. */
function recordDay(day: string, begun: string | undefined): void {
  if (day !== today() && (day !== begun || day !== dayBefore(today()))) return;
  statistics.update((old) => {
    const last = old.daily ?? { day: "", streak: 0 };
    if (last.day === day || last.day === today()) return old;
    return { ...old, daily: { day, streak: last.day >= dayBefore(day) ? last.streak + 1 : 1 } };
  });
}

/** It stands until a whole day is missed. */
export function streak(): number {
  const { daily } = statistics.value;
  return daily && daily.day >= dayBefore(today()) ? daily.streak : 0;
}
