// Marks a class's file. The link holds the settings, and never anything of the pupils'.
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Params } from "../app/link";
import { replaceParams } from "../app/location";
import { useCore } from "../core/useCore";
import { language, t } from "../i18n";
import { Select, TextField } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { printable } from "../ui/printable";
import { RuleChips, RulesButton } from "../ui/Rules";
import { close, mark, marks, openFiles, openText, reading, running, source } from "./classwork";
import { words } from "./labels";
import { pageSentence } from "./messages";
import { Results, ResultsBar } from "./Results";
import { Invitation, Shapes } from "./Start";
import "./marking.css";

const NOT_RULES_HERE = ["target", "targets", "size", "deck", "copies", "large"];
/** A setting that is being typed marks nothing until it rests. */
const TYPING_MS = 350;

export function MarkingPage({ params }: { params: Params }): JSX.Element {
  const file = source.value;
  const error = running.value ? null : reading.value?.error;
  const dragging = useDropAndPaste();

  const settings = JSON.stringify(params);
  const lastSettings = useRef(settings);
  useEffect(() => {
    const wait = lastSettings.current === settings ? 0 : TYPING_MS;
    lastSettings.current = settings;
    const timer = setTimeout(() => file && void mark(file, params, language.value), wait);
    return () => clearTimeout(timer);
  }, [file, settings, language.value]);

  const shown = file && marks.value;
  return (
    <>
      {shown ? <ResultsBar file={file} marks={shown} /> : <Invitation />}
      <p class="unseen" role="status">
        {shown && words().marked(shown.pupils.length, shown.counts.unread)}
      </p>
      {error && (
        <p class="fault" role="alert">
          {file && <b>{printable(file.name)}: </b>}
          {pageSentence(error)}
        </p>
      )}
      {running.value && (
        <div class="sheet row progress">
          <span role="status">{words().marking}</span>
          <progress
            key={running.value.done === undefined}
            value={running.value.done}
            aria-label={words().marking}
          />
          <button onClick={close}>{t().search.stop}</button>
        </div>
      )}
      <Settings params={params} />
      {shown ? <Results marks={shown} /> : <Shapes />}
      {dragging && (
        <div class="drop-veil" aria-hidden="true">
          <Icon name="upload" />
          {words().dropNow}
        </div>
      )}
    </>
  );
}

/** The whole window takes a dropped or pasted table. Returns whether a file hovers over it. */
function useDropAndPaste(): boolean {
  const [dragging, setDragging] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const onFiles = (handle: (files: FileList) => void) => (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setDragging(event.type === "dragover");
      handle(event.dataTransfer.files);
    };
    addEventListener(
      "dragover",
      onFiles(() => undefined),
      { signal },
    );
    addEventListener(
      "drop",
      onFiles((files) => void openFiles(files)),
      { signal },
    );
    addEventListener("dragleave", (event) => event.relatedTarget ?? setDragging(false), { signal });
    document.addEventListener(
      "paste",
      ({ target, clipboardData }) => {
        if (!clipboardData || (target as Element).closest("input, textarea")) return;
        // Excel puts a picture of the cells beside their text.
        const text = clipboardData.getData("text/plain");
        if (text.trim().includes("\n") || (text && clipboardData.files.length === 0)) {
          openText(words().pasted, text);
        } else {
          void openFiles(clipboardData.files);
        }
      },
      { signal },
    );
    return () => listening.abort();
  }, []);
  return dragging;
}

function Settings({ params }: { params: Params }): JSX.Element {
  const { worksheet, target, repeats, "name-field": nameField, ...rules } = params;
  const own = { worksheet, target, repeats, "name-field": nameField };
  const game = useCore("game", { options: rules }).result;
  const change = (name: keyof typeof own) => (text: string) =>
    replaceParams({ ...params, [name]: text || undefined });
  return (
    <section class="sheet stack" aria-label={words().settings}>
      <div class="settings">
        <TextField
          label={words().worksheet}
          value={worksheet ?? ""}
          placeholder={words().optional}
          onChange={change("worksheet")}
        />
        <TextField
          label={words().nameField}
          value={nameField ?? ""}
          placeholder={words().found}
          onChange={change("name-field")}
        />
        <Select
          label={words().repeats}
          value={repeats === "first" ? "first" : "last"}
          choices={["last", "first"]}
          name={(choice) => words().repeatChoices[choice]}
          onChange={change("repeats")}
        />
        <TextField
          label={t().target}
          value={target ?? ""}
          placeholder={game?.target}
          onChange={change("target")}
        />
        <RulesButton
          options={rules}
          without={NOT_RULES_HERE}
          onChange={(next) => replaceParams({ ...next, ...own })}
        />
      </div>
      <RuleChips options={rules} />
    </section>
  );
}
