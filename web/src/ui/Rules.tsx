// The rule settings. The core lists them, with their choices, and says what is wrong with a value.
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Game, Options, Setting } from "#core";
import { useCore } from "../core/useCore";
import { labelOf, t } from "../i18n";
import { Dialog } from "./Dialog";
import { Select, Switch, TextField } from "./fields";
import { Action } from "./Icon";
import { Notes, Progress } from "./Progress";

interface Props {
  options: Options;
  /** What applies under `options`, and cannot be changed here. */
  preset?: Options;
  /** The names of settings that the page has no use for, or has its own control for. */
  without: string[];
  onChange: (options: Options) => void;
}

const isSwitch = (setting: Setting): boolean => setting.choices.includes("on");

export function RulesButton(props: Props): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Action icon="rules" label={t().rules.title} onClick={() => setOpen(true)} />
      {open && <RulesDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

/** The rules that differ from the usual ones, so that a link cannot change them unseen. */
export function RuleChips({ options }: { options: Options }): JSX.Element | null {
  const { names, choices } = t().rules;
  const changed = Object.entries(options).filter(([, value]) => value !== "off");
  if (changed.length === 0) return null;
  return (
    <ul class="chips" aria-label={t().rules.title}>
      {changed.map(([name, value]) => (
        <li key={name}>
          {labelOf(names, name)} {value !== "on" && <b>{labelOf(choices, value)}</b>}
        </li>
      ))}
    </ul>
  );
}

function RulesDialog(props: Props & { onClose: () => void }): JSX.Element {
  const { preset, without, onChange, onClose } = props;
  const [draft, setDraft] = useState(props.options);
  const checked = useCore("game", { options: { ...preset, ...draft } });
  const unchanged = useCore("game", {
    options: { ...preset, ...(draft.rules && !checked.error ? { rules: draft.rules } : {}) },
  });
  const last = useRef<Game | undefined>(undefined);
  const game = (last.current = unchanged.result ?? last.current);
  const settings = game?.settings.filter(({ name }) => !without.includes(name)) ?? [];
  const words = t().rules;

  function control(setting: Setting, operators: Game["operators"]): JSX.Element {
    const { name, choices } = setting;
    const label = labelOf(words.names, name);
    const usual = setting.value || choices[0];
    const value = draft[name] ?? usual ?? "";
    const set = (next: string | undefined): void => {
      const { [name]: _, ...rest } = draft;
      setDraft(next === undefined ? rest : { ...rest, [name]: next });
    };
    const choose = (next: string): void => set(next === usual ? undefined : next);

    if (isSwitch(setting)) {
      return (
        <Switch label={label} value={value === "on"} onChange={(on) => choose(on ? "on" : "off")} />
      );
    }
    if (name === "ops") {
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
                onClick={() => choose(toggled(plain))}
              >
                {unicode}
              </button>
            ))}
          </div>
        </div>
      );
    }
    if (choices.length > 0) {
      const nameOf = (choice: string): string => labelOf(words.choices, choice);
      return <Select {...{ label, value, choices }} name={nameOf} onChange={choose} />;
    }
    return (
      <TextField
        label={label}
        value={draft[name] ?? ""}
        placeholder={setting.value || "–"}
        onChange={(text) => set(text || undefined)}
      />
    );
  }

  return (
    <Dialog title={words.title} onClose={onClose}>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          if (checked.error) return;
          onChange(draft);
          onClose();
        }}
      >
        <div class="rule-fields">
          {game &&
            [...settings.filter((each) => !isSwitch(each)), ...settings.filter(isSwitch)].map(
              (setting) => control(setting, game.operators),
            )}
        </div>
        <div class="stack dialog-foot">
          <Progress call={checked} />
          <Notes call={checked} />
          <div class="row spread">
            <button type="button" onClick={() => setDraft({})}>
              {words.reset}
            </button>
            <button class="primary" disabled={checked.error !== undefined}>
              {words.apply}
            </button>
          </div>
        </div>
      </form>
    </Dialog>
  );
}
