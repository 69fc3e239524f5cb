import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Extra, Operator, Value } from "#core";
import { t } from "../i18n";
import { VERBATIM } from "../ui/fields";
import { SymbolKeys } from "../ui/SymbolKeys";

interface Props {
  line: string;
  numbers: Value[];
  operators: Operator[];
  extras: Extra[];
  onChange: (line: string) => void;
  onEnter: (line: string) => void;
  onLeave: () => void;
}

/** A line to type a move on. Its own keys serve a phone, whose keyboard would hide the cards. */
export function TypedLine(props: Props): JSX.Element {
  const { line, numbers, operators, extras, onChange, onEnter, onLeave } = props;
  const words = t().play;
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => field.current?.focus(), [line]);
  return (
    <form
      class="typing"
      onSubmit={(event) => {
        event.preventDefault();
        const typed = field.current?.value; // `line` may be a key behind
        if (typed?.trim()) onEnter(typed);
      }}
    >
      <input
        {...VERBATIM}
        ref={field}
        inputMode="none"
        aria-label={words.typeHere}
        placeholder={words.typeHere}
        value={line}
        onInput={(event) => onChange(event.currentTarget.value)}
        onKeyDown={(event) => event.key === "Escape" && onLeave()}
      />
      <button class="primary">{words.enter}</button>
      <SymbolKeys {...{ field, numbers, operators, extras }} />
    </form>
  );
}
