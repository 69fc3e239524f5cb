import type { JSX } from "preact";
import type { Card } from "#core";
import { CardFace, type Look } from "../cards/CardFace";
import { t } from "../i18n";
import { moveFocus } from "../ui/arrowKeys";

interface Props {
  cards: Card[];
  /** How many were dealt. A card that is used leaves its place empty, so no other moves. */
  slots: number;
  look: Look;
  selected?: number | null;
  hinted?: number[];
  busy?: boolean;
  onPick: (id: number) => void;
}

/** The styles choose between a square of cards and a wide row of them. */
export function boardGrid(slots: number): Record<string, number> {
  const grid = (columns: number, name: string): Record<string, number> => ({
    [`--${name}-columns`]: columns,
    [`--${name}-rows`]: Math.ceil(slots / columns),
  });
  const wide = slots <= 6 ? slots : Math.ceil(slots / Math.ceil(Math.sqrt(slots / 4)));
  return { ...grid(Math.ceil(Math.sqrt(slots)), "tall"), ...grid(wide, "wide") };
}

export function Board(props: Props): JSX.Element {
  const { cards, slots, look, selected, hinted, busy, onPick } = props;
  return (
    <div class="board" style={boardGrid(slots)}>
      <div role="group" aria-label={t().play.cards} onKeyDown={moveFocus}>
        {Array.from({ length: slots }, (_, slot) => {
          const card = cards.find((each) => each.slot === slot);
          if (!card) return <span key={slot} class="card empty" />;
          return (
            <button
              key={slot}
              class={`card ${hinted?.includes(card.id) ? "hinted" : ""}`}
              style={{ "--slot": slot }}
              aria-label={card.expression ? `${card.label} = ${card.expression}` : card.label}
              aria-pressed={card.id === selected}
              aria-disabled={busy}
              onClick={() => !busy && onPick(card.id)}
            >
              <CardFace
                key={card.id}
                value={card.label}
                expression={card.expression}
                suit={slot}
                look={look}
              />
            </button>
          );
        })}
      </div>
    </div>
  );
}
