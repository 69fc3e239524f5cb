// The tabs of the games, and the one that the link names.
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { href, type Params } from "../app/link";
import { replaceParams } from "../app/location";
import { t } from "../i18n";
import { BadLink } from "../ui/BadLink";
import { printable } from "../ui/printable";
import { beginToday, usePresentDay } from "./daily";
import { today } from "./days";
import { Game } from "./Game";
import { readGameLink } from "./gameLink";
import { type Mode, MODES } from "./modes";
import { games } from "./progress";

export function PlayPage({ params }: { params: Params }): JSX.Element {
  const { mode, better, fault } = readGameLink(params, games.value);
  useLayoutEffect(() => {
    if (better) replaceParams(better);
  });

  const View = mode?.name === "daily" ? Daily : Game;
  const tab = (each: Mode): JSX.Element => (
    <a
      key={each.name}
      href={href("play", each === mode && each.name !== "daily" ? params : { mode: each.name })}
      aria-current={each === mode ? "true" : undefined}
    >
      {t().play.modes[each.name]}
    </a>
  );
  return (
    <>
      <nav class="modes" aria-label={t().play.modesLabel}>
        {MODES.map(tab)}
      </nav>
      {fault ? (
        <BadLink reason={t().badLink[fault](params[fault] ?? "")} />
      ) : (
        mode && !better && <View key={mode.name} mode={mode} params={params} />
      )}
    </>
  );
}

function Daily({ mode, params }: { mode: Mode; params: Params }): JSX.Element {
  const present = usePresentDay();
  const day = params.day ?? present;
  return (
    <>
      {day !== today() && (
        <p class="notice">
          {t().play.otherDay(printable(day))}
          <a href={href("play", { mode: mode.name })} onClick={beginToday}>
            {t().play.today}
          </a>
        </p>
      )}
      <Game mode={mode} params={{ ...params, day }} />
    </>
  );
}
