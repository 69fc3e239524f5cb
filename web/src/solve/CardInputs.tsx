import type { JSX } from "preact";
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

/** An input for each card. A space moves on to the next, and a pasted hand fills them all. */
export function CardInputs({ cards, faults, most, ofDigits, onChange }: Props): JSX.Element {
  const words = t().solve;

  function enter(input: HTMLInputElement, place: number): void {
    const isDigits = ofDigits && /^\d+$/.test(input.value);
    const typed = input.value.split(isDigits ? "" : /[\s,，、]+/).filter(Boolean);
    if ((isDigits || /[\s,，、]$/.test(input.value)) && typed.length === 1) {
      input.parentElement?.nextElementSibling?.querySelector("input")?.focus();
    }
    if (typed.length === 0) typed.push("");
    input.value = typed[0] ?? "";
    onChange([...cards.slice(0, place), ...typed, ...cards.slice(place + typed.length)]);
  }

  return (
    <div class="card-inputs">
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
            value={card}
            onFocus={(event) => event.currentTarget.select()}
            onInput={(event) => enter(event.currentTarget, place)}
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
