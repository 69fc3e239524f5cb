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
import { TargetTable } from "./TargetTable";

const USUAL_RANGE = "1-100";
const KINDS = ["whole", "fractional", "none", "unknown"] as const;
/** Ten targets of more digits do not fit across a phone. */
const MOST_DIGITS_IN_TENS = 3;

function kindOf({ solvable, fraction }: Reach): (typeof KINDS)[number] {
  if (solvable === null) return "unknown";
  return !solvable ? "none" : fraction ? "fractional" : "whole";
}

interface Props {
  hand: string;
  rules: Options;
  /** The target whose solution is shown. */
  pick: string | undefined;
  /** The targets are the game, so their table is shown at once. */
  everyTarget: boolean;
  range: string;
  onRange: (range: string) => void;
  onPick: (target: string) => void;
}

export function TargetMap(props: Props): JSX.Element {
  const { hand, rules, pick, everyTarget, range, onRange, onPick } = props;
  const words = t().solve;
  // A game that draws its target from a range is mapped over that range.
  const game = useCore("game", { options: rules });
  const drawn = game.result?.settings.find((each) => each.name === "targets")?.value ?? "";
  const usualRange = drawn || USUAL_RANGE;
  const options = { ...rules, targets: range || usualRange };
  const controls = { targets: words.range };
  const call = useCore("targets", game.fresh ? { puzzle: hand, options, controls } : null);

  const map = (call.fresh && call.result) || [];
  const picked = map.find((each) => each.target === pick) ?? map[0];
  const undecided = map.filter((each) => each.solvable === null).length;
  const scope = map.some((each) => each.solvable === false) && game.result?.scope;
  const isWide = map.some((each) => each.target.length > MOST_DIGITS_IN_TENS);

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
              placeholder={usualRange}
              onChange={onRange}
            />
          </div>
        </div>
        <Progress call={call} />
        <Notes call={call} />
        {picked && (
          <>
            <p class="aside">
              {words.made(map.filter((each) => each.solvable).length, map.length)}{" "}
              {undecided > 0 && words.open(undecided)}
            </p>
            <div
              class={`map ${isWide ? "wide" : ""}`}
              role="group"
              aria-label={words.range}
              onKeyDown={moveFocus}
            >
              {map.map((each) => (
                <button
                  key={each.target}
                  class={kindOf(each)}
                  tabIndex={each === picked ? 0 : -1}
                  aria-label={`${each.target}: ${words.reach[kindOf(each)]}`}
                  aria-pressed={each === picked}
                  onFocus={() => onPick(each.target)}
                  onClick={() => onPick(each.target)}
                >
                  {each.target}
                </button>
              ))}
            </div>
            <div class="picked" role="status">
              <Picked {...{ hand, rules }} reach={picked} />
            </div>
            <ul class="legend">
              {KINDS.filter((kind) => kind !== "unknown" || undecided > 0).map((kind) => (
                <li key={kind}>
                  <i class={kind} /> {words.reach[kind]}
                </li>
              ))}
            </ul>
            {scope && <p class="aside">{words.covers(scope)}</p>}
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

/** How a target is made, or else how near the hand comes to it. */
function Picked(props: { hand: string; rules: Options; reach: Reach }): JSX.Element {
  const { hand, rules, reach } = props;
  const words = t().solve;
  const options = { ...rules, target: reach.target, limit: "1" };
  const search = useCore("solve", reach.solvable === false ? { puzzle: hand, options } : null);
  const closest = search.fresh ? search.result?.closest : null;
  if (reach.solution) return <Working expression={reach.solution} />;
  return (
    <>
      <h3>
        {reach.target}: {words.reach[kindOf(reach)]}
        {closest && ` · ${words.closest}`}
      </h3>
      {closest && <Working expression={closest} />}
      <Progress call={search} />
    </>
  );
}
