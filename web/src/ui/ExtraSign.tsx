import type { ComponentChildren, JSX } from "preact";
import { Root } from "./math";

const power = (base: string, exponent: string): ComponentChildren => (
  <>
    {base}
    <sup>{exponent}</sup>
  </>
);

const SIGNS: Record<string, ComponentChildren> = {
  power: power("a", "b"),
  sqrt: <Root>a</Root>,
  factorial: "a!",
  "double-factorial": "a!!",
  join: <span class="tie">ab</span>,
  point: ".a",
  negation: "−a",
  "zero-to-zero": power("0", "0"),
};

/** What one of the choices of `allow` does to the cards a and b, or else what types it. */
export function ExtraSign({ name, symbol }: { name: string; symbol?: string | null }): JSX.Element {
  return (
    <span class="sign" aria-hidden="true">
      {SIGNS[name] ?? symbol}
    </span>
  );
}
