// A card of the ordinary deck, drawn at any size.
import type { JSX } from "preact";
import { Court, type CourtLetter } from "./Court";
import { isRed, Pip } from "./suits";

const COURT: Record<number, CourtLetter> = { 11: "J", 12: "Q", 13: "K" };

/** For each rank, the heights of its pairs of pips and of its middle ones, from -1 to 1. */
const PIPS: Record<number, [pairs: number[], middle: number[]]> = {
  2: [[], [-1, 1]],
  3: [[], [-1, 0, 1]],
  4: [[-1, 1], []],
  5: [[-1, 1], [0]],
  6: [[-1, 0, 1], []],
  7: [[-1, 0, 1], [-0.5]],
  8: [
    [-1, 0, 1],
    [-0.5, 0.5],
  ],
  9: [[-1, -1 / 3, 1 / 3, 1], [0]],
  10: [
    [-1, -1 / 3, 1 / 3, 1],
    [-2 / 3, 2 / 3],
  ],
};

export function isRank(value: string): boolean {
  return /^([1-9]|1[0-3])$/.test(value);
}

export function PlayingCard({ rank, suit }: { rank: number; suit: number }): JSX.Element {
  const letter = COURT[rank];
  const [pairs, middle] = PIPS[rank] ?? [[], []];
  const pip = (x: number, height: number): JSX.Element => (
    <Pip
      suit={suit}
      x={x}
      y={140 + (rank > 8 ? 78 : 72) * height}
      size={rank < 4 ? 52 : rank > 8 ? 34 : 37}
      upsideDown={height > 0}
    />
  );
  const half = (
    <>
      <text
        x="31"
        y="55"
        {...(rank === 10 && { textLength: 46, lengthAdjust: "spacingAndGlyphs" })}
      >
        {letter ?? (rank === 1 ? "A" : rank)}
      </text>
      <Pip suit={suit} x={31} y={83} size={26} />
      {letter && <Court letter={letter} />}
    </>
  );
  return (
    <svg class={`face ${isRed(suit) ? "red" : "black"}`} viewBox="0 0 200 280" aria-hidden="true">
      {half}
      <g transform="rotate(180 100 140)">{half}</g>
      {pairs.map((height) => [pip(73, height), pip(127, height)])}
      {middle.map((height) => pip(100, height))}
      {rank === 1 && <Pip suit={suit} x={100} y={140} size={112} />}
      {letter && <circle class="medallion" cx="100" cy="140" r="26" />}
      {(letter ?? rank === 1) && (
        <text class={letter ? "worth" : "worth ace"} x="100" y="150">
          {rank}
        </text>
      )}
    </svg>
  );
}

/** A card that shows what it counts, and can be read across a room. */
export function NumberCard({ rank, suit }: { rank: number; suit: number }): JSX.Element {
  return (
    <svg class={`face ${isRed(suit) ? "red" : "black"}`} viewBox="0 0 200 280" aria-hidden="true">
      <Pip suit={suit} x={34} y={38} size={38} />
      <Pip suit={suit} x={166} y={242} size={38} upsideDown />
      <text class="large" x="98" y="187">
        {rank}
      </text>
    </svg>
  );
}
