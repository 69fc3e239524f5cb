import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * Hands on each plain key that no field or dialog is taking. `press` says whether it used it. A key
 * that is held down acts once.
 */
export function useShortcuts(press: (key: string) => boolean): void {
  const used = useRef(false);
  useLayoutEffect(() => {
    function listen(event: KeyboardEvent): void {
      if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
      if ((event.target as Element).closest("input, select, textarea, dialog")) return;
      if (!event.repeat) used.current = press(event.key);
      if (used.current) event.preventDefault();
    }
    document.addEventListener("keydown", listen);
    return () => document.removeEventListener("keydown", listen);
  });
}
