// The calls of a game that a teacher runs for a class. Players are numbered from 0.
import type { Puzzle, Value } from "./make24";

/** What a player says that they have made. */
export interface Declaration {
  player: number;
  value: Value;
}

export interface Standings {
  /** The nearest value scores, as in Countdown. Otherwise only the target does. */
  nearest: boolean;
  /** The leader first. Those with equal points share a place. */
  scores: { player: number; points: number; place: number }[];
  /** For each round, who scored in it. */
  awards: { player: number; points: number }[][];
}

declare module "./make24" {
  interface Calls {
    /** A different puzzle for each round. */
    classHands: { request: { rounds: string }; result: Puzzle[] };
    match: {
      request: { players: number; rounds: { puzzle: string; declarations: Declaration[] }[] };
      result: Standings;
    };
  }
}
