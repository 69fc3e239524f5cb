// The upper half of a jack, queen or king, on a card of 200 by 280.
import type { JSX } from "preact";

const FIGURES = {
  J: {
    behind: (
      <>
        <path class="gold" d="M152 128V44h4v84z" />
        <path class="steel" d="M154 20l6 16-6 10-6-10zM156 50q10-2 15-9 7 15 0 30-5-7-15-9z" />
        <path class="gold" d="M78 54h44v26q10 6 4 14H74q-6-8 4-14z" />
      </>
    ),
    before: (
      <>
        <path class="trim" d="M106 42q2-22 32-24-4 20-26 28z" />
        <path class="robe" d="M79 54q-14-8-6-16 26-10 52 0 8 8-4 16z" />
        <path class="gold" d="M79 50h42v8H79z" />
      </>
    ),
  },
  Q: {
    behind: (
      <>
        <path class="line" d="M154 126q-6-26 2-56M153 100q14-4 15-16-13 2-15 16" />
        <path
          class="robe"
          d="M156 46a8 8 0 0112 9 8 8 0 01-4 14 8 8 0 01-16 0 8 8 0 01-4-14 8 8 0 0112-9z"
        />
        <circle class="gold" cx="156" cy="60" r="5" />
        <path class="trim" d="M80 50h40q8 14 7 30t9 28H64q10-12 9-28t7-30z" />
      </>
    ),
    before: (
      <>
        <path class="gold" d="M100 55q-6 12-19 15V54h38v16q-13-3-19-15z" />
        <path class="gold" d="M80 54l-5-20q9 10 13 8 8-2 12-16 4 14 12 16 4 2 13-8l-5 20z" />
        <path class="robe" d="M100 17a4 4 0 100 8 4 4 0 000-8zM100 41l4 5-4 5-4-5z" />
      </>
    ),
  },
  K: {
    behind: (
      <>
        <path class="steel" d="M149 100V34l6-12 6 12v66zM155 34v66" />
        <path class="gold" d="M141 98h28v6h-11v22h-6v-22h-11z" />
        <path class="steel" d="M78 54h44v28q10 8 2 16H76q-8-8 2-16z" />
      </>
    ),
    before: (
      <>
        <path
          class="steel"
          d="M84 80q4 12 16 12t16-12q4 22-16 32-20-10-16-32zM100 82q-8-2-13 6 9 1 13-3 4 4 13 3-5-8-13-6z"
        />
        <path class="gold" d="M79 56l-7-30 16 12 12-20 12 20 16-12-7 30z" />
        <path class="robe" d="M78 49h44l-1 8H79z" />
      </>
    ),
  },
};

export type CourtLetter = keyof typeof FIGURES;

export function Court({ letter }: { letter: CourtLetter }): JSX.Element {
  return (
    <g class="court">
      {FIGURES[letter].behind}
      <path class="robe" d="M30 140c2-22 26-34 56-40h28c30 6 54 18 56 40" />
      <path class="trim" d="M62 140l8-36 16-4h28l16 4 8 36" />
      <path class="gold" d="M52 140l8-33 10-3-6 36M148 140l-8-33-10-3 6 36" />
      <path class="stitch" d="M42 134l4-12M158 134l-4-12M73 134l4-22M127 134l-4-22" />
      <path class="gold" d="M80 101q20 26 40 0l-8-3H88z" />
      <path class="skin" d="M92 90v10q8 10 16 0V90z" />
      <path class="skin" d="M84 54h32v22c0 12-8 20-16 20s-16-8-16-20z" />
      <path class="line" d="M88 67q4-3 8 0M104 67q4-3 8 0M100 70l-2 10h4M96 87q4 2 8 0" />
      <path class="eyes" d="M92 71h.1M108 71h.1" />
      {FIGURES[letter].before}
    </g>
  );
}
