import { useEffect, useRef } from "preact/hooks";

const TICK_MS = 250;

/** Tells `tick` the milliseconds as they pass, but only while the page is seen. */
export function useClock(running: boolean, tick: (passed: number) => void): void {
  const latest = useRef(tick);
  latest.current = tick;
  useEffect(() => {
    if (!running) return;
    let last = performance.now();
    const timer = setInterval(() => {
      const passed = Math.round(Math.min(performance.now() - last, 4 * TICK_MS));
      last = performance.now();
      if (!document.hidden) latest.current(passed);
    }, TICK_MS);
    return () => clearInterval(timer);
  }, [running]);
}
