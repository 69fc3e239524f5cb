import { useLayoutEffect } from "preact/hooks";

/** Hands on each plain key that no field or dialog is taking. `press` says whether it used it. */
export function useShortcuts(press: (key: string) => boolean): void {
  useLayoutEffect(() => {
    function listen(event: KeyboardEvent): void {
      if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
      if ((event.target as Element).closest("input, select, textarea, dialog")) return;
      if (press(event.key)) event.preventDefault();
    }
    document.addEventListener("keydown", listen);
    return () => document.removeEventListener("keydown", listen);
  });
}
