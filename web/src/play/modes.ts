// The ways to play: how many hands, and on what clock.
import type { Options } from "#core";

export interface Mode {
  name: "practice" | "daily" | "sprint" | "countdown";
  /** The parameters of a link that choose its hands. Any others are rules. */
  params: string[];
  rounds?: number;
  /** A game with a clock has no hints. */
  clock?: { seconds: number; per: "game" | "round" };
  /** What a false "no solution" costs. Without it, calling every hand would pay. */
  miscall?: { points: number; seconds: number };
  preset?: Options;
}

export const MODES: Mode[] = [
  { name: "practice", params: ["hand", "seed", "level", "any"] },
  { name: "daily", params: ["day"], rounds: 5 },
  {
    name: "sprint",
    params: ["seed", "level", "any"],
    clock: { seconds: 180, per: "game" },
    miscall: { points: 1, seconds: 15 },
  },
  {
    name: "countdown",
    params: ["seed", "level"],
    rounds: 5,
    clock: { seconds: 60, per: "round" },
    preset: { rules: "countdown" },
  },
];

export function randomSeed(): string {
  return String(Math.floor(Math.random() * 1e9));
}

export function clockText(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
