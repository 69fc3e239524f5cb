import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Pip, isRed } from "../cards/suits";
import { t } from "../i18n";
import { VERBATIM } from "../ui/fields";
import { IconButton } from "../ui/Icon";

interface Props {
  cards: string[];
  faults: (string | null)[];
  most: number;
  /** Each card is one digit, so `2025` fills four. */
  ofDigits: boolean;
  onChange: (cards: string[]) => void;
}

const SEPARATORS = /[\s,，、]+/;

/** An input for each card. A space moves on to the next, and a pasted hand replaces them all. */
export function CardInputs({ cards, faults, most, ofDigits, onChange }: Props): JSX.Element {
  const words = t().solve;
  /** A space after the last card stays there, and adds a card only if more is typed. */
  const [spaced, setSpaced] = useState(false);
  const isSpaced = (place: number): boolean => spaced && place === cards.length - 1;

  const row = useRef<HTMLDivElement>(null);
  const inputAt = (place: number): HTMLInputElement | undefined =>
    row.current?.querySelectorAll("input")[place];
  /** The card to go on typing in, once it has been drawn. */
  const goOnIn = useRef<number | undefined>(undefined);
  useLayoutEffect(() => {
    const input = goOnIn.current === undefined ? undefined : inputAt(goOnIn.current);
    if (!input) return;
    goOnIn.current = undefined;
    input.focus();
    input.setSelectionRange(input.value.length, input.value.length);
  });

  const isDigits = (text: string): boolean => ofDigits && /^\d+$/.test(text);
  const split = (text: string): string[] =>
    text.split(isDigits(text) ? "" : SEPARATORS).filter(Boolean);

  function enter(input: HTMLInputElement, inserted: string | null, place: number): void {
    const pasted = split(inserted ?? "");
    const [card = "", ...more] = split(input.value);
    const isSeparated = card !== "" && SEPARATORS.test(input.value.slice(-1));
    const movesOn = more.length === 0 && (isSeparated || isDigits(input.value));
    setSpaced(isSeparated && place === cards.length - 1);
    if (pasted.length > 1) return onChange(pasted);

    if (more.length > 0) goOnIn.current = place + more.length;
    if (movesOn) inputAt(place + 1)?.focus();
    onChange([...cards.slice(0, place), card, ...more, ...cards.slice(place + 1 + more.length)]);
  }

  return (
    <div class="card-inputs" ref={row}>
      {cards.map((card, place) => (
        <span
          key={place}
          class={`card ${isRed(place) ? "red" : "black"}`}
          style={{ "--digits": card.length }}
        >
          <input
            {...VERBATIM}
            inputMode="numeric"
            aria-label={words.card(place + 1)}
            aria-invalid={Boolean(card && faults[place])}
            value={isSpaced(place) ? `${card} ` : card}
            onFocus={(event) => event.currentTarget.select()}
            onBlur={() => setSpaced(false)}
            onInput={(event) => enter(event.currentTarget, event.data, place)}
          />
          <svg viewBox="0 0 200 280" aria-hidden="true">
            <Pip suit={place} x={38} y={42} size={40} />
            <Pip suit={place} x={162} y={238} size={40} upsideDown />
          </svg>
        </span>
      ))}
      <span class="count">
        <IconButton
          icon="plus"
          label={words.more}
          disabled={cards.length >= most}
          onClick={() => onChange([...cards, ""])}
        />
        <IconButton
          icon="minus"
          label={words.fewer}
          disabled={cards.length <= 1}
          onClick={() => onChange(cards.slice(0, -1))}
        />
      </span>
    </div>
  );
}
