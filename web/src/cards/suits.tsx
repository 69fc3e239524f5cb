import type { JSX } from "preact";

/** Each fills a square of 100, around the origin. Black and red take turns. */
const SUITS = [
  "M0-50C12-28 42-14 42 12 42 34 16 40 4 22 5 36 9 44 16 50H-16C-9 44-5 36-4 22-16 40-42 34-42 12-42-14-12-28 0-50Z",
  "M0 48C-12 26-45 4-45-22-45-52-8-55 0-24 8-55 45-52 45-22 45 4 12 26 0 48Z",
  "M-4 18A22 22 0 1 1-14-12 22 22 0 1 1 14-12 22 22 0 1 1 4 18C5 34 9 44 16 50H-16C-9 44-5 34-4 18Z",
  "M0-52Q16-22 40 0 16 22 0 52-16 22-40 0-16-22 0-52Z",
];

export const isRed = (suit: number): boolean => suit % 2 === 1;

interface Props {
  suit: number;
  x: number;
  y: number;
  size: number;
  upsideDown?: boolean;
}

export function Pip({ suit, x, y, size, upsideDown }: Props): JSX.Element {
  const scale = (upsideDown ? -size : size) / 100;
  return <path d={SUITS[suit % 4]} transform={`translate(${x} ${y}) scale(${scale})`} />;
}
