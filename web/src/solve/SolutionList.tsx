import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Expression, Options } from "#core";
import { href } from "../app/link";
import { useCore } from "../core/useCore";
import { labelOf, sentence, t } from "../i18n";
import { Select } from "../ui/fields";
import { Working } from "../ui/math";
import { Notes, Progress } from "../ui/Progress";

const FIRST_SHOWN = 6;
const MORE_SHOWN = 30;
const MOST_LISTED = 1000;

interface Props {
  hand: string;
  options: Options;
  distinct: string;
  onDistinct: (distinct: string) => void;
}

export function SolutionList({ hand, options, distinct, onDistinct }: Props): JSX.Element {
  const words = t().solve;
  const [shown, setShown] = useState(FIRST_SHOWN);
  const call = useCore("solve", {
    puzzle: hand,
    options: { ...options, distinct, limit: String(MOST_LISTED) },
  });
  const found = call.fresh ? call.result : undefined;
  const solutions = found?.solutions ?? [];

  const entry = (expression: Expression): JSX.Element => (
    <a href={href("check", { ...options, hand, answer: expression.plain })} title={words.inspect}>
      <Working expression={expression} />
    </a>
  );
  const heading = !found
    ? t().pages.solve
    : found.solvable
      ? words.count(solutions.length, found.complete)
      : found.solvable === false
        ? words.none
        : words.undecided;
  return (
    <section class="sheet stack">
      <div class="row spread">
        <h2 aria-live="polite">{heading}</h2>
        <div class="compact">
          <Select
            label={words.distinct}
            value={distinct}
            choices={Object.keys(words.distincts)}
            name={(choice) => labelOf(words.distincts, choice)}
            onChange={onDistinct}
          />
        </div>
      </div>
      <Progress call={call} />
      <Notes call={call} />
      {found?.scope && <p class="aside">{sentence(found.scope)}</p>}
      {found?.stop && <p class="aside">{sentence(found.stop)}</p>}
      {found?.closest && (
        <div class="solutions">
          <h3>{words.closest}</h3>
          {entry(found.closest)}
        </div>
      )}
      {solutions.length > 0 && (
        <ol class="solutions">
          {solutions.slice(0, shown).map((solution, index) => (
            <li key={index}>{entry(solution)}</li>
          ))}
        </ol>
      )}
      <div class="row spread">
        {solutions.length > shown && (
          <button onClick={() => setShown(shown + MORE_SHOWN)}>{words.showMore}</button>
        )}
        {found?.solvable && (
          <a class="button" href={href("play", { ...options, mode: "practice", hand })}>
            {words.play}
          </a>
        )}
      </div>
    </section>
  );
}
