// A double tap or a held key does one thing. Its second half must not fall on whatever comes next.

const DOUBLE_TAP_MS = 500;
const SAME_PLACE_PX = 24;

interface Tap {
  control: Element;
  event: MouseEvent;
}

/** Phones do not count taps as a mouse counts clicks, so this goes by time and place. */
function repeats({ event: first }: Tap, second: MouseEvent): boolean {
  const distance = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return second.timeStamp - first.timeStamp < DOUBLE_TAP_MS && distance < SAME_PLACE_PX;
}

/** A control may be tapped twice if it is still there, and is not marked `data-once`. */
function takesAnother({ control, event }: Tap): boolean {
  const beneath = document.elementFromPoint(event.clientX, event.clientY);
  return control.contains(beneath) && !control.hasAttribute("data-once");
}

function drop(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

export function dropRepeatedPresses(): void {
  let last: Tap | null = null;

  function onClick(event: MouseEvent): void {
    if (event.detail === 0) return; // made by a key
    if (last && repeats(last, event) && !takesAnother(last)) return drop(event);
    const control = (event.target as Element).closest("button, a");
    last = control && { control, event };
  }
  function onKey(event: KeyboardEvent): void {
    last = null;
    const isOnControl = (event.target as Element).matches("button, a");
    if (event.repeat && event.key === "Enter" && isOnControl) drop(event);
  }
  addEventListener("click", onClick, { capture: true });
  addEventListener("keydown", onKey, { capture: true });
}
