import type { JSX } from "preact";
import type { Options, Reach } from "#core";
import { href } from "../app/link";
import { t } from "../i18n";
import { Typeset } from "../ui/math";

interface Props {
  hand: string;
  rules: Options;
  map: Reach[];
}

/** A solution for each target, as players of four fours write them down. */
export function TargetTable({ hand, rules, map }: Props): JSX.Element {
  const words = t().solve;
  return (
    <ol class="target-table" aria-label={words.table}>
      {map.map(({ target, solvable, solution }) => (
        <li key={target}>
          <b>{target}</b>
          {solution ? (
            <a
              href={href("check", { ...rules, hand, target, answer: solution.plain })}
              title={words.inspect}
            >
              <Typeset expression={{ ...solution, value: null }} />
            </a>
          ) : (
            <span class="aside">{solvable === null ? words.reach.unknown : words.reach.none}</span>
          )}
        </li>
      ))}
    </ol>
  );
}
