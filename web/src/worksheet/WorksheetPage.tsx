import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Worksheet } from "../../binding/worksheet";
import { href, type Params } from "../app/link";
import { replaceParams } from "../app/location";
import { useCore } from "../core/useCore";
import { labelOf, t } from "../i18n";
import { randomSeed } from "../play/modes";
import { Select, Switch, TextField } from "../ui/fields";
import { Action, Icon } from "../ui/Icon";
import { Notes, Progress } from "../ui/Progress";
import { RuleChips, RulesButton } from "../ui/Rules";
import { saveFile } from "../ui/saveFile";
import { Share } from "../ui/Share";
import { words } from "./labels";
import { Preview } from "./Preview";
import "./worksheet.css";

const LEVELS = ["mixed", "rising", "easy", "medium", "hard", "expert"];
const TYPING_PAUSE_MS = 200;

export function WorksheetPage({ params }: { params: Params }): JSX.Element {
  const isUnseeded = params.seed === undefined && params.code === undefined;
  useLayoutEffect(() => {
    if (isUnseeded) replaceParams({ ...params, seed: randomSeed() });
  }, [isUnseeded]);

  const settled = useSettled(params);
  const { hand = "", ...options } = settled;
  const { count, versions, reprint } = words();
  const controls = { count, versions, title: words().title, code: reprint };
  const call = useCore(
    "worksheet",
    (options.seed ?? options.code) === undefined ? null : { hand, options, controls },
  );
  // Only what answers the settings on show may be printed or passed on.
  const ready = call.fresh && settled === params ? call.result : undefined;

  const { code, title, "no-key": noKey, ...own } = params;
  const look = { title, "no-key": noKey };

  return (
    <>
      <div class="sheet stack worksheet-controls">
        <h2>{words().settings}</h2>
        <TextField
          label={words().title}
          value={title ?? ""}
          onChange={(text) => replaceParams({ ...params, title: text || undefined })}
        />
        <PuzzleSettings
          settings={code === undefined ? own : (call.result?.settings ?? {})}
          onChange={(next) => replaceParams({ ...next, ...look })}
        />
        <Switch
          label={words().key}
          value={noKey !== "on"}
          onChange={(on) => replaceParams({ ...params, "no-key": on ? undefined : "on" })}
        />
        <Progress call={call} />
        <Notes call={call} />
        <div class="row worksheet-actions">
          <button class="primary" disabled={!ready} onClick={() => print()}>
            <Icon name="print" />
            {words().print}
          </button>
          <button disabled={!ready} onClick={() => ready && save(ready)}>
            <Icon name="download" />
            {words().save}
          </button>
          <Share fragment={href("worksheet", ready ? { code: ready.code, ...look } : params)} />
        </div>
        <CodeForm onOpen={(typed) => replaceParams({ code: typed, ...look })} />
        {call.result && (
          <p class="worksheet-links">
            <a href={href("class", { code: call.result.code })}>{words().play}</a>
            <a href={href("marking", { worksheet: call.result.code })}>{words().mark}</a>
          </p>
        )}
      </div>
      <section
        class="worksheet-preview"
        aria-label={words().preview}
        aria-busy={!ready && !call.error}
      >
        {call.result && <Preview html={call.result.html} />}
      </section>
    </>
  );
}

/** All that a code holds. */
function PuzzleSettings(props: {
  settings: Params;
  onChange: (settings: Partial<Params>) => void;
}): JSX.Element {
  const { count, level, versions, seed, hand, ...rules } = props.settings;
  const change = (next: Partial<Params>): void => props.onChange({ ...props.settings, ...next });
  const field = (name: string, label: string, placeholder: string): JSX.Element => (
    <TextField
      {...{ label, placeholder }}
      value={props.settings[name] ?? ""}
      onChange={(text) => change({ [name]: text || undefined })}
    />
  );
  return (
    <>
      <div class="worksheet-sizes">
        <Select
          label={words().level}
          value={level ?? "mixed"}
          choices={LEVELS}
          name={(name) => labelOf({ ...t().levels, ...words().levels }, name)}
          onChange={(next) => change({ level: next })}
        />
        {field("count", words().count, "12")}
        {field("versions", words().versions, "1")}
        <p class="aside">{words().versionsHelp}</p>
      </div>
      {field("hand", words().hand, "")}
      {hand && field("targets", t().rules.names.targets, "")}
      <div class="row worksheet-actions">
        <RulesButton
          options={rules}
          without={[]}
          onChange={(next) => props.onChange({ ...next, count, level, versions, seed, hand })}
        />
        <Action
          icon="shuffle"
          label={words().shuffle}
          onClick={() => change({ seed: randomSeed() })}
        />
      </div>
      <RuleChips options={rules} />
    </>
  );
}

function CodeForm({ onOpen }: { onOpen: (code: string) => void }): JSX.Element {
  const [typed, setTyped] = useState("");
  return (
    <form
      class="puzzle-fields worksheet-code"
      onSubmit={(event) => {
        event.preventDefault();
        if (typed.trim()) onOpen(typed.trim());
      }}
    >
      <TextField label={words().reprint} value={typed} onChange={setTyped} />
      <button>{words().open}</button>
    </form>
  );
}

/** `value`, once it has stopped changing. A set of versions is too dear to make for each key. */
function useSettled<Value>(value: Value): Value {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return settled;
}

function save(sheet: Worksheet): void {
  saveFile(`worksheet-${sheet.code}.html`, new Blob([sheet.html], { type: "text/html" }));
}
