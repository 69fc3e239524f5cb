// Labelled form controls.
import type { JSX } from "preact";

/** Keeps phones from correcting mathematics. */
export const VERBATIM = {
  autocomplete: "off",
  autocapitalize: "off",
  spellcheck: false,
} as const;

interface Props<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
}

export function TextField(props: Props<string> & { placeholder?: string }): JSX.Element {
  return (
    <label class="field">
      <span>{props.label}</span>
      <input
        {...VERBATIM}
        value={props.value}
        placeholder={props.placeholder}
        onInput={(event) => props.onChange(event.currentTarget.value)}
      />
    </label>
  );
}

export function Select<Value extends string>(
  props: Props<Value> & { choices: readonly Value[]; name: (choice: Value) => string },
): JSX.Element {
  return (
    <label class="field">
      <span>{props.label}</span>
      <select
        value={props.value}
        onChange={(event) => props.onChange(event.currentTarget.value as Value)}
      >
        {props.choices.map((choice) => (
          <option key={choice} value={choice}>
            {props.name(choice)}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Switch({ label, value, onChange }: Props<boolean>): JSX.Element {
  return (
    <label class="switch">
      <input
        type="checkbox"
        checked={value}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {label}
    </label>
  );
}
