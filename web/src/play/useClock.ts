// A game's clock. Of the windows that show one game, only the one that was last used keeps its time.
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import * as v from "valibot";
import { stored } from "../app/store";

const TICK_MS = 250;
const THIS_WINDOW = Math.random();

/** For each game that is on a screen, its window. */
const timekeepers = stored<Record<string, number>>(
  "timekeepers",
  v.record(v.string(), v.number()),
  {},
);

export const keepsTime = (game: string): boolean => timekeepers.value[game] === THIS_WINDOW;

function takeOver(game: string): void {
  if (!keepsTime(game)) timekeepers.update((all) => ({ ...all, [game]: THIS_WINDOW }));
}

function handBack(game: string): void {
  if (keepsTime(game)) timekeepers.update(({ [game]: _, ...others }) => others);
}

function useTimekeeping(game: string): void {
  useLayoutEffect(() => {
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    const follow = (): void => (document.hidden ? handBack(game) : takeOver(game));
    for (const type of ["pointerdown", "keydown", "visibilitychange"]) {
      addEventListener(type, follow, options);
    }
    addEventListener("pagehide", () => handBack(game), options);
    follow();
    return () => {
      listening.abort();
      handBack(game);
    };
  }, [game]);
}

/** Tells `tick` the milliseconds as they pass, but only while the game is seen. */
export function useClock(game: string, running: boolean, tick: (passed: number) => void): void {
  const latest = useRef(tick);
  latest.current = tick;
  useTimekeeping(game);
  useEffect(() => {
    if (!running) return;
    let last = performance.now();
    const timer = setInterval(() => {
      const passed = Math.round(Math.min(performance.now() - last, 4 * TICK_MS));
      last = performance.now();
      if (document.hidden) return;
      if (timekeepers.value[game] === undefined) takeOver(game);
      if (keepsTime(game)) latest.current(passed);
    }, TICK_MS);
    return () => clearInterval(timer);
  }, [game, running]);
}
