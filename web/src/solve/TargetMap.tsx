// Which targets a hand can make.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Options, Reach } from "#core";
import { useCore } from "../core/useCore";
import { t } from "../i18n";
import { moveFocus } from "../ui/arrowKeys";
import { TextField } from "../ui/fields";
import { Working } from "../ui/math";
import { Notes, Progress } from "../ui/Progress";
import { Bound } from "./Bound";
import { TargetTable } from "./TargetTable";

const USUAL_RANGE = "1-100";
const LEGEND = ["whole", "fractional", "none"] as const;

function kindOf({ solvable, fraction }: Reach): (typeof LEGEND)[number] | "unknown" {
  if (solvable === null) return "unknown";
  return !solvable ? "none" : fraction ? "fractional" : "whole";
}

interface Props {
  hand: string;
  rules: Options;
  target: string | undefined;
  /** The targets are the game, so their table is shown at once. */
  everyTarget: boolean;
  range: string;
  onRange: (range: string) => void;
}

export function TargetMap(props: Props): JSX.Element {
  const { hand, rules, target, everyTarget, range, onRange } = props;
  const words = t().solve;
  const call = useCore("targets", {
    puzzle: hand,
    options: { ...rules, targets: range || USUAL_RANGE },
  });
  const map = (call.fresh && call.result) || [];
  const [tapped, setTapped] = useState<string>();
  const picked = map.find((each) => each.target === (tapped ?? target)) ?? map[0];

  const [unfolded, setUnfolded] = useState(false);
  const table = <TargetTable {...{ hand, rules, map }} />;

  return (
    <>
      <section class="sheet stack">
        <div class="row spread">
          <h2>{everyTarget ? words.everyTarget : words.map}</h2>
          <div class="compact range">
            <TextField
              label={words.range}
              value={range}
              placeholder={USUAL_RANGE}
              onChange={onRange}
            />
          </div>
        </div>
        <Progress call={call} />
        <Notes call={call} />
        {picked && (
          <>
            <p class="aside">
              {words.made(map.filter((each) => each.solvable).length, map.length)}
            </p>
            <div class="map" role="group" aria-label={words.range} onKeyDown={moveFocus}>
              {map.map((each) => (
                <button
                  key={each.target}
                  class={kindOf(each)}
                  tabIndex={each === picked ? 0 : -1}
                  aria-label={`${each.target}: ${words.reach[kindOf(each)]}`}
                  aria-pressed={each === picked}
                  onFocus={() => setTapped(each.target)}
                  onClick={() => setTapped(each.target)}
                >
                  {each.target}
                </button>
              ))}
            </div>
            <div class="picked" role="status">
              {picked.solution ? (
                <Working expression={picked.solution} />
              ) : (
                <p class="math">
                  {picked.target}: {words.reach[kindOf(picked)]}
                </p>
              )}
            </div>
            <ul class="legend">
              {LEGEND.map((kind) => (
                <li key={kind}>
                  <i class={kind} /> {words.reach[kind]}
                </li>
              ))}
            </ul>
            {map.some((each) => each.solvable === false) && <Bound options={rules} />}
            {!everyTarget && (
              <details onToggle={(event) => setUnfolded(event.currentTarget.open)}>
                <summary>{words.table}</summary>
                {unfolded && table}
              </details>
            )}
          </>
        )}
      </section>
      {everyTarget && picked && (
        <section class="sheet stack">
          <h2>{words.table}</h2>
          {table}
        </section>
      )}
    </>
  );
}
