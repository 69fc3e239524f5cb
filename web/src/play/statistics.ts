import * as v from "valibot";
import { stored } from "../app/store";
import { dayName } from "./modes";
import { Count, type Outcome } from "./progress";

export const Statistics = v.object({
  played: Count,
  solved: Count,
  /** In seconds, with no hint. */
  fastest: v.nullable(Count),
  /** By mode. */
  best: v.record(v.string(), Count),
  /** The last day whose set was finished on that day, and the run that it ended. */
  daily: v.nullable(v.object({ day: v.string(), streak: Count })),
});

export const statistics = stored<v.InferOutput<typeof Statistics>>("statistics", Statistics, {
  played: 0,
  solved: 0,
  fastest: null,
  best: {},
  daily: null,
});

export function recordHand({ end, hints, milliseconds }: Outcome): void {
  const seconds = Math.max(1, Math.round(milliseconds / 1000));
  statistics.update((old) => ({
    ...old,
    played: old.played + 1,
    solved: old.solved + (end === "solved" ? 1 : 0),
    fastest:
      end === "solved" && hints === 0 ? Math.min(old.fastest ?? seconds, seconds) : old.fastest,
  }));
}

export function recordScore(mode: string, points: number): void {
  statistics.update((old) => ({
    ...old,
    best: { ...old.best, [mode]: Math.max(old.best[mode] ?? 0, points) },
  }));
}

export function recordDay(day: string): void {
  if (day !== dayName()) return;
  statistics.update((old) =>
    old.daily?.day === day ? old : { ...old, daily: { day, streak: streak() + 1 } },
  );
}

/** It stands until a whole day is missed. */
export function streak(): number {
  const { daily } = statistics.value;
  return daily && daily.day >= dayName(1) ? daily.streak : 0;
}
