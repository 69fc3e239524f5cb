// The control for one rule, chosen by the kind of value that it takes.
import type { JSX } from "preact";
import type { Operator, Setting } from "#core";
import { labelOf, t } from "../i18n";
import { ExtraSign } from "./ExtraSign";
import { Select, Switch, TextField } from "./fields";

interface Props {
  /** As it stands under the preset alone. */
  setting: Setting;
  operators: Operator[];
  /** Missing where the user has not changed it. */
  given: string | undefined;
  onChange: (value: string | undefined) => void;
}

export const isSwitch = (setting: Setting): boolean => setting.choices.includes("on");

export function RuleControl({ setting, operators, given, onChange }: Props): JSX.Element {
  const { name, choices } = setting;
  const words = t().rules;
  const label = labelOf(words.names, name);
  const usual = setting.value || (name === "allow" ? "none" : choices[0]);
  const value = given ?? usual ?? "";
  const choose = (next: string): void => onChange(next === usual ? undefined : next);

  if (isSwitch(setting)) {
    return (
      <Switch label={label} value={value === "on"} onChange={(on) => choose(on ? "on" : "off")} />
    );
  }
  if (name === "ops") return <Operators {...{ label, value, operators }} onChange={choose} />;
  if (name === "allow") return <Extras {...{ label, value, choices }} onChange={choose} />;
  if (choices.length > 0) {
    const nameOf = (choice: string): string => labelOf(words.choices, choice);
    return <Select {...{ label, value, choices }} name={nameOf} onChange={choose} />;
  }
  return (
    <TextField
      label={name === "deck" ? words.deckWithExample : label}
      value={given ?? ""}
      placeholder={labelOf(words.choices, setting.value) || "–"}
      onChange={(text) => onChange(text || undefined)}
    />
  );
}

interface ListProps {
  label: string;
  value: string;
  onChange: (value: string) => void;
}

function Operators(props: ListProps & { operators: Operator[] }): JSX.Element {
  const { label, value, operators, onChange } = props;
  const toggled = (symbol: string): string =>
    operators
      .map(({ plain }) => plain)
      .filter((plain) => value.includes(plain) !== (plain === symbol))
      .join("");
  return (
    <div class="field" role="group" aria-label={label}>
      <span>{label}</span>
      <div class="toggles">
        {operators.map(({ plain, unicode }) => (
          <button
            key={plain}
            type="button"
            aria-label={labelOf(t().operators, plain)}
            aria-pressed={value.includes(plain)}
            onClick={() => onChange(toggled(plain))}
          >
            {unicode}
          </button>
        ))}
      </div>
    </div>
  );
}

function Extras(props: ListProps & { choices: string[] }): JSX.Element {
  const { label, value, choices, onChange } = props;
  const allowed = value === "all" ? choices : value.split(/\s*,\s*/);
  const toggled = (extra: string): string =>
    choices.filter((each) => allowed.includes(each) !== (each === extra)).join(",") || "none";
  return (
    <div class="field allow" role="group" aria-label={label}>
      <span>{label}</span>
      <div class="toggles">
        {choices.map((each) => (
          <button
            key={each}
            type="button"
            aria-pressed={allowed.includes(each)}
            onClick={() => onChange(toggled(each))}
          >
            <ExtraSign name={each} />
            <small>{labelOf(t().rules.extras, each)}</small>
          </button>
        ))}
      </div>
    </div>
  );
}
