// Reads a game from the link, and completes a link that does not name one.
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { href, type Params, replaceParams } from "../app/link";
import { t } from "../i18n";
import { BadLink } from "../ui/BadLink";
import { Game } from "./Game";
import { dayName, type Mode, MODES, randomSeed } from "./modes";
import { games } from "./progress";

/** The last game of a mode, or of any. A daily set is always today's. */
function resume(name: string | undefined): Params {
  const last = games.value.find((game) => name === undefined || game.mode === name);
  const mode = name ?? last?.mode ?? "practice";
  if (mode === "daily") return { mode, day: dayName() };
  if (!last) return { mode, seed: randomSeed(), ...(mode === "practice" && { level: "easy" }) };
  const { v: _, ...params } = Object.fromEntries(new URLSearchParams(last.link.split("?")[1]));
  return params;
}

function completed(params: Params): Params | undefined {
  const { mode, ...rest } = params;
  if (Object.keys(rest).length === 0) return resume(mode);
  if (mode === undefined) return { ...params, mode: "practice" };
  if (mode === "daily") return params.day === undefined ? resume(mode) : undefined;
  return (params.seed ?? params.hand) === undefined ? { ...params, seed: randomSeed() } : undefined;
}

export function PlayPage({ params }: { params: Params }): JSX.Element {
  const name = params.mode;
  const mode = MODES.find((each) => each.name === name);
  const better = mode || name === undefined ? completed(params) : undefined;
  useLayoutEffect(() => {
    if (better) replaceParams(better);
  });

  const tab = (each: Mode): JSX.Element => (
    <a
      key={each.name}
      href={href("play", each === mode && name !== "daily" ? params : { mode: each.name })}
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
      {better ? null : !mode ? (
        <BadLink reason={t().badLink.mode(name ?? "")} />
      ) : !/^\d{1,15}$/.test(params.seed ?? "0") ? (
        <BadLink reason={t().badLink.seed(params.seed ?? "")} />
      ) : (
        <Game key={mode.name} mode={mode} params={params} />
      )}
    </>
  );
}
