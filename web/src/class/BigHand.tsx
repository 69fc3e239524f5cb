import type { JSX } from "preact";
import type { Value } from "#core";
import { CardFace, type Look } from "../cards/CardFace";
import { boardGrid } from "../play/Board";
import { words } from "./labels";

interface Props {
  cards: Value[];
  look: Look;
  faceDown: boolean;
  hinted?: number[];
}

/** A hand that is only looked at, as large as the room allows. */
export function BigHand({ cards, look, faceDown, hinted }: Props): JSX.Element {
  return (
    <div class="board" style={boardGrid(cards.length)}>
      <div role="img" aria-label={faceDown ? words().paused : cards.join(", ")}>
        {cards.map((value, slot) => (
          <span
            key={slot}
            class={`card ${!faceDown && hinted?.includes(slot) ? "hinted" : ""}`}
            style={{ "--slot": slot }}
          >
            {faceDown ? <span class="face back" /> : <CardFace {...{ value, look }} suit={slot} />}
          </span>
        ))}
      </div>
    </div>
  );
}
