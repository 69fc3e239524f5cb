// One game: its present hand, its clock, and the steps from one round to the next.
import { useEffect, useLayoutEffect } from "preact/hooks";
import type { Move, Options, Position, Puzzle } from "#core";
import { href, type Params } from "../app/link";
import { replaceParams } from "../app/location";
import { type Call, useCore } from "../core/useCore";
import { type Mode, randomSeed } from "./modes";
import {
  changeProgress,
  NEW_ROUND,
  type Outcome,
  type Progress,
  progressOf,
  total,
} from "./progress";
import { recordDay, recordHand, recordScore } from "./statistics";
import { useClock } from "./useClock";

/** How long a sprint shows a hand's outcome. Its clock stands still meanwhile. */
const PAUSE_MS = 900;

export interface Session {
  mode: Mode;
  params: Params;
  /** What the link changes of the mode's rules. */
  rules: Options;
  /** All the rules. */
  options: Options;
  progress: Progress;
  stage: "intro" | "round" | "summary";
  dealing: Call<unknown>;
  puzzle?: Puzzle;
  table: Call<Position>;
  outcome?: Outcome;
  secondsLeft?: number;
  isLastRound: boolean;
  start: () => void;
  setMoves: (moves: Move[]) => void;
  countHint: () => void;
  end: (end: Outcome["end"]) => void;
  next: () => void;
  /** Starts another game, with these changes to the link. */
  restart: (change?: Partial<Params>) => void;
}

function usePuzzle(params: Params, options: Options, round: number): [Call<unknown>, Puzzle?] {
  const { day, hand, seed, level, any } = params;
  const dealing = {
    ...options,
    ...(level && { level }),
    ...(any && { any }),
    seed: String(Number(seed) + round),
  };
  const given = useCore("puzzle", hand === undefined ? null : { puzzle: hand, options });
  const daily = useCore("daily", day === undefined ? null : { day, options });
  const dealt = useCore("deal", (hand ?? day) === undefined ? { options: dealing } : null);
  if (hand !== undefined) return [given, given.fresh ? given.result : undefined];
  if (day !== undefined) return [daily, daily.fresh ? daily.result?.[round] : undefined];
  return [dealt, dealt.fresh ? dealt.result?.[0] : undefined];
}

export function useGame(mode: Mode, params: Params): Session {
  const isRule = ([name]: [string, string]): boolean =>
    name !== "mode" && !mode.params.includes(name);
  const rules = Object.fromEntries(Object.entries(params).filter(isRule));
  const options = { ...mode.preset, ...rules };
  const progress = progressOf(href("play", params), mode.name);
  const { round, outcomes, moves } = progress;
  const outcome = outcomes[round];

  const earlier = mode.clock?.per === "game" ? total(outcomes.slice(0, round), "milliseconds") : 0;
  const spent = Math.floor((earlier + progress.milliseconds) / 1000);
  const secondsLeft = mode.clock && Math.max(0, mode.clock.seconds - spent);
  const sprintIsOver = mode.clock?.per === "game" && secondsLeft === 0;
  const isLastRound = sprintIsOver || round + 1 === mode.rounds;
  const over =
    round >= (mode.rounds ?? Infinity) || earlier >= (mode.clock?.seconds ?? Infinity) * 1000;
  const stage = over ? "summary" : mode.clock && !progress.started ? "intro" : "round";

  const [dealing, puzzle] = usePuzzle(params, options, round);
  const table = useCore(
    "play",
    puzzle && stage === "round" ? { puzzle: puzzle.text, moves, options } : null,
  );
  const position = table.fresh ? table.result : undefined;
  useClock(table.result !== undefined && stage === "round" && !outcome, (passed) =>
    changeProgress(progress, (old) => ({ milliseconds: old.milliseconds + passed })),
  );

  function end(how: Outcome["end"]): void {
    if (!puzzle || !position || outcome) return;
    const counts = how !== "skipped" && (position.points > 0 || how !== "timeout");
    const { milliseconds, hints } = progress;
    const ended: Outcome = {
      puzzle,
      end: how,
      answer: counts ? (position.answer?.unicode ?? null) : null,
      points: counts ? position.points : 0,
      milliseconds,
      hints,
    };
    const all = [...outcomes, ended];
    changeProgress(progress, () => ({ outcomes: all }));
    recordHand(ended);
    if (!isLastRound || Object.keys(rules).length > 0) return;
    if (params.day === undefined) recordScore(mode.name, total(all, "points"));
    else if (total(all, "points") > 0) recordDay(params.day);
  }

  function restart(change: Partial<Params> = {}): void {
    replaceParams({ ...params, hand: undefined, seed: randomSeed(), ...change });
  }

  function next(): void {
    if (mode.name === "practice") restart();
    else changeProgress(progress, () => ({ round: round + 1, ...NEW_ROUND }));
  }

  useLayoutEffect(() => {
    if (secondsLeft === 0) end(position?.end ?? "timeout");
    else if (position?.end) end(position.end);
  });
  useEffect(() => {
    if (!outcome || mode.clock?.per !== "game") return;
    const timer = setTimeout(next, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [outcome !== undefined, progress.link, round]);

  return {
    ...{ mode, params, rules, options, progress, stage, dealing, puzzle, table, outcome },
    ...{ secondsLeft, isLastRound, end, next, restart },
    start: () => changeProgress(progress, () => ({ started: true })),
    setMoves: (list) => changeProgress(progress, () => ({ moves: list })),
    countHint: () => changeProgress(progress, (old) => ({ hints: old.hints + 1 })),
  };
}
