// Which day's hands the Daily shows, where its link names no day.
import { useEffect, useState } from "preact/hooks";
import { href } from "../app/link";
import { dayBefore, today } from "./days";
import { changeProgress, games, type Progress, progressOf } from "./progress";

/** After so long with no move, the player has gone to bed. */
const IDLE_MS = 30 * 60_000;
const LOOK_EVERY_MS = 1000;

const linkOf = (day: string): string => href("play", { mode: "daily", day });

/** Today, unless midnight has come while yesterday's hands were being played. */
function presentDay(): string {
  const gameOf = (day: string): Progress | undefined =>
    games.value.find((game) => game.link === linkOf(day));
  const yesterday = dayBefore(today());
  const { begun, touched = 0 } = gameOf(yesterday) ?? {};
  const goesOn = begun === yesterday && Date.now() - touched < IDLE_MS && !gameOf(today());
  return goesOn ? yesterday : today();
}

/** It follows the calendar, however long the page stays open. */
export function usePresentDay(): string {
  const [, setSeen] = useState("");
  useEffect(() => {
    const timer = setInterval(() => setSeen(`${today()} ${presentDay()}`), LOOK_EVERY_MS);
    return () => clearInterval(timer);
  }, []);
  return presentDay();
}

/** Makes today the present day, even if yesterday's hands are under way. */
export function beginToday(): void {
  changeProgress(progressOf(linkOf(today()), "daily"), () => ({}));
}
