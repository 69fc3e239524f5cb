// The scores, during a game and after it.
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Declaration, Standings } from "../../binding/class_game";
import { t } from "../i18n";
import { words } from "./labels";

/** More names than this are pupils: they are set smaller, and have no colours. */
const MOST_TEAMS = 6;

const sizeOf = (names: string[]): string => (names.length > MOST_TEAMS ? "pupils" : "teams");

interface Props {
  names: string[];
  standings: Standings;
}

/** Names keep their places, so that the teacher can find them. */
export function Scoreboard(
  props: Props & { declarations: Declaration[]; at: number; onPick: (player: number) => void },
): JSX.Element | null {
  const { names, standings, declarations, at, onPick } = props;
  if (names.length === 0) return null;
  return (
    <div class={`scoreboard ${sizeOf(names)}`} role="group" aria-label={words().scores}>
      {names.map((name, player) => {
        const isTheirs = (each: { player: number }): boolean => each.player === player;
        const points = standings.scores.find(isTheirs)?.points ?? 0;
        const award = standings.awards[at]?.find(isTheirs);
        const said = standings.nearest ? declarations.find(isTheirs)?.value : undefined;
        const news = [said, award && `+${award.points}`].filter(Boolean).join(" · ");
        return (
          <button
            key={player}
            data-player={player}
            aria-label={[name, t().play.points(points), said].filter(Boolean).join(", ")}
            data-once
            aria-pressed={award !== undefined}
            onClick={() => onPick(player)}
          >
            <bdi>{name}</bdi>
            <b>{points}</b>
            {news && <small>{news}</small>}
          </button>
        );
      })}
    </div>
  );
}

export function Results(props: Props & { children: ComponentChildren }): JSX.Element {
  const { names, standings, children } = props;
  const [first, second] = standings.scores;
  const headline =
    !first || !second
      ? words().over
      : second.place === 1
        ? words().draw
        : words().wins(names[first.player] ?? "");
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus(), []);
  return (
    <div class="round results">
      <h2 ref={heading} tabIndex={-1}>
        {headline}
      </h2>
      <ol class={`ranking ${sizeOf(names)}`} aria-label={words().scores}>
        {standings.scores.map(({ player, points, place }) => (
          <li
            key={player}
            data-player={player}
            class={place === 1 && points > 0 ? "leader" : ""}
            style={{ "--share": points / (first?.points || 1) }}
          >
            <span>{place}</span>
            <bdi>{names[player]}</bdi>
            <b>{t().play.points(points)}</b>
          </li>
        ))}
      </ol>
      <div class="row onward">{children}</div>
    </div>
  );
}
