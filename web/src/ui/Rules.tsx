// The rule settings. The core lists them, with their choices, and says what is wrong with a value.
import { Fragment, type JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Game, Options, Setting } from "#core";
import { useCore } from "../core/useCore";
import { labelOf, t } from "../i18n";
import { Dialog } from "./Dialog";
import { Action } from "./Icon";
import { Notes, Progress } from "./Progress";
import { isSwitch, RuleControl } from "./RuleControl";

interface Props {
  options: Options;
  /** What applies under `options`, and cannot be changed here. */
  preset?: Options;
  /** The names of settings that the page has no use for, or has its own control for. */
  without: string[];
  onChange: (options: Options) => void;
}

/** Controls that take a whole row come after the others. */
const rank = (setting: Setting): number =>
  isSwitch(setting) ? 2 : setting.name === "allow" ? 1 : 0;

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
  const { names, choices, extras, everything } = t().rules;
  const extra = (name: string): string =>
    labelOf({ ...extras, all: everything, none: choices.none }, name);
  const shown = (name: string, value: string): string =>
    name === "allow" ? value.split(",").map(extra).join(t().comma) : labelOf(choices, value);
  const changed = Object.entries(options).filter(([, value]) => value !== "off");
  if (changed.length === 0) return null;
  return (
    <ul class="chips" aria-label={t().rules.title}>
      {changed.map(([name, value]) => (
        <li key={name}>
          {labelOf(names, name)} {value !== "on" && <b>{shown(name, value)}</b>}
        </li>
      ))}
    </ul>
  );
}

/** The rules as the core reads them, so that `4` typed over the usual 4 cards changes nothing. */
function inForce(game: Game | undefined, given: Options): string {
  return JSON.stringify(game?.settings.map(({ name, value }) => value || given[name]));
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

  // Apply waits for the core, as Enter may follow the last key at once.
  const before = useCore("game", { options: { ...preset, ...props.options } });
  const [applying, setApplying] = useState(false);
  useLayoutEffect(() => {
    if (!applying || !checked.fresh || !before.fresh) return;
    if (checked.error) return setApplying(false);
    if (inForce(checked.result, draft) !== inForce(before.result, props.options)) onChange(draft);
    onClose();
  });

  const summary = Object.entries(words.summaries).find(([name]) => name === draft.rules)?.[1];

  function control(setting: Setting): JSX.Element {
    const { [setting.name]: given, ...rest } = draft;
    // A power or a factorial brings a bound of its own.
    const value = setting.name === "max-step" ? (checked.result?.largestStep ?? "") : setting.value;
    return (
      <Fragment key={setting.name}>
        <RuleControl
          setting={{ ...setting, value }}
          given={given}
          operators={game?.operators ?? []}
          onChange={(next) =>
            setDraft(next === undefined ? rest : { ...rest, [setting.name]: next })
          }
        />
        {setting.name === "rules" && summary && <p class="aside">{summary}</p>}
      </Fragment>
    );
  }

  return (
    <Dialog title={words.title} onClose={onClose}>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          setApplying(true);
        }}
      >
        <div class="rule-fields">
          {[...settings].sort((a, b) => rank(a) - rank(b)).map(control)}
        </div>
        <div class="stack dialog-foot">
          {/* A bar that came and went would move Apply from under the finger. */}
          {(applying || checked.error) && <Progress call={checked} />}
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
