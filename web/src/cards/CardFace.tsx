import type { JSX } from "preact";
import type { Options, Value } from "#core";
import { Exact } from "../ui/math";
import { isRank, NumberCard, PlayingCard } from "./PlayingCard";

/** `numbers` are cards with a large number in place of the pips. */
export type Look = "cards" | "numbers" | "tiles";

/** Only the classic game is played with the ordinary deck. */
export function lookFor({ rules = "classic" }: Options): Look {
  return rules === "classic" ? "cards" : rules === "countdown" ? "tiles" : "numbers";
}

interface Props {
  value: Value;
  /** How it was made, if it was not dealt. */
  expression?: string | null;
  /** Any whole number; suits are only decoration. */
  suit: number;
  look: Look;
}

/** A playing card where the deck has one for the value, and else a tile or a plain card. */
export function CardFace({ value, expression, suit, look }: Props): JSX.Element {
  if (look === "cards" && !expression && isRank(value)) {
    return <PlayingCard rank={Number(value)} suit={suit} />;
  }
  if (look === "numbers" && !expression && /^\d\d?$/.test(value)) {
    return <NumberCard rank={Number(value)} suit={suit} />;
  }
  const width = Math.max(...value.split("/").map((part) => part.length));
  return (
    <span
      class={`face plain ${expression ? "made" : ""} ${value.includes("/") ? "tall" : ""}`}
      style={{ "--digits": width, "--letters": expression?.length ?? 0 }}
      aria-hidden="true"
    >
      <Exact value={value} />
      {expression && <small>{expression}</small>}
    </span>
  );
}

/** A hand that is only looked at. */
export function Hand({ cards, look }: { cards: Value[]; look: Look }): JSX.Element {
  return (
    <div class={`hand ${look}`} role="img" aria-label={cards.join(", ")}>
      {cards.map((value, slot) => (
        <span key={slot} class="card">
          <CardFace value={value} suit={slot} look={look} />
        </span>
      ))}
    </div>
  );
}
