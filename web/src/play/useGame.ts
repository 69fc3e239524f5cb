// One game: its present hand, its clock, and the steps from one round to the next.
import { useEffect, useLayoutEffect } from "preact/hooks";
import type { Move, Options, Position, Puzzle } from "#core";
import { href, type Params } from "../app/link";
import { replaceParams } from "../app/location";
import { type Call, useCore } from "../core/useCore";
import { isComplete, outcomeOf } from "./endings";
import { type Mode, randomSeed } from "./modes";
import {
  changeProgress,
  leaveRound,
  millisecondsOf,
  NEW_ROUND,
  type Outcome,
  type Progress,
  progressOf,
} from "./progress";
import { recordGame, recordHand } from "./statistics";
import { keepsTime, useClock } from "./useClock";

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
  /** Puts a hand that has ended back on the table. */
  replay: () => void;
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

/** The clock stands still for a player who leaves a hand, and Solve is only a tap away. */
function useLeaving({ link, round }: Progress, inHand: boolean): void {
  useLayoutEffect(() => {
    if (!inHand) return;
    const leave = (): void => leaveRound(link, round);
    const leaveIfHidden = (): void => (document.hidden ? leave() : undefined);
    document.addEventListener("visibilitychange", leaveIfHidden);
    return () => {
      document.removeEventListener("visibilitychange", leaveIfHidden);
      leave();
    };
  }, [link, round, inHand]);
}

export function useGame(mode: Mode, params: Params): Session {
  const isRule = ([name]: [string, string]): boolean =>
    name !== "mode" && !mode.params.includes(name);
  const rules = Object.fromEntries(Object.entries(params).filter(isRule));
  const options = { ...mode.preset, ...rules };
  const progress = progressOf(href("play", params), mode.name);
  const { round, outcomes, moves } = progress;
  const outcome = outcomes[round];

  const earlier = mode.clock?.per === "game" ? millisecondsOf(outcomes.slice(0, round)) : 0;
  const spent = Math.floor((earlier + progress.milliseconds) / 1000);
  const secondsLeft = mode.clock && Math.max(0, mode.clock.seconds - spent);
  const isLastRound = isComplete(mode, outcomes);
  const over = isComplete(mode, outcomes.slice(0, round));
  const stage = over ? "summary" : mode.clock && !progress.started ? "intro" : "round";

  const [dealing, puzzle] = usePuzzle(params, options, round);
  const table = useCore(
    "play",
    puzzle && stage === "round" ? { puzzle: puzzle.text, moves, options } : null,
  );
  const position = table.fresh ? table.result : undefined;
  const inHand = stage === "round" && !outcome;
  useLeaving(progress, inHand);
  useClock(progress.link, inHand && table.result !== undefined, (passed) =>
    changeProgress(progress, (old) => ({ milliseconds: old.milliseconds + passed })),
  );

  /** A change that the player makes. */
  function act(change: Partial<Progress>): void {
    changeProgress(progress, () => ({ ...change, touched: Date.now() }));
  }

  function end(how: Outcome["end"]): void {
    if (!puzzle || !position || outcome) return;
    const ended = outcomeOf(mode, progress, puzzle, position, how);
    const all = [...outcomes, ended];
    act({ outcomes: all, milliseconds: ended.milliseconds });
    recordHand(ended, !progress.unranked);
    if (isComplete(mode, all) && Object.keys(rules).length === 0) {
      recordGame({ ...progress, outcomes: all }, params.day);
    }
  }

  function restart(change: Partial<Params> = {}): void {
    replaceParams({ ...params, hand: undefined, seed: randomSeed(), ...change });
  }

  function next(): void {
    if (mode.name === "practice") restart();
    else act({ round: round + 1, ...NEW_ROUND });
  }

  useLayoutEffect(() => {
    if (!keepsTime(progress.link)) return; // or each window would record the hand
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
    start: () => act({ started: true }),
    setMoves: (list) => act({ moves: list }),
    countHint: () => act({ hints: progress.hints + 1 }),
    replay: () => act({ outcomes: [], ...NEW_ROUND, unranked: true }),
  };
}
