// Marks a class's file. The link holds the settings, and never anything of the pupils'.
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Params } from "../app/link";
import { replaceParams } from "../app/location";
import { useCore } from "../core/useCore";
import { language, sentence, t } from "../i18n";
import { Select, TextField } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { printable } from "../ui/printable";
import { RuleChips, RulesButton } from "../ui/Rules";
import {
  correct,
  mark,
  marks,
  openFiles,
  openText,
  reading,
  refusal,
  running,
  source,
  stop,
} from "./classwork";
import { FileBar } from "./FileBar";
import { words } from "./labels";
import { EncodingChoice, Layout } from "./Layout";
import { Results } from "./Results";
import { Invitation, Shapes } from "./Start";
import "./marking.css";

const NOT_RULES_HERE = ["target", "targets", "size", "deck", "copies", "large"];
/** A setting that is being typed marks nothing until it rests. */
const TYPING_MS = 350;

export function MarkingPage({ params }: { params: Params }): JSX.Element {
  const file = source.value;
  const { error, needsEncoding, columns } = reading.value ?? {};
  const input = useRef<HTMLInputElement>(null);
  const dragging = useDropAndPaste();

  const settings = JSON.stringify(params);
  const lastSettings = useRef(settings);
  useLayoutEffect(() => {
    const start = (): void => void (file && mark(file, params, language.value));
    if (lastSettings.current === settings) return start();
    lastSettings.current = settings;
    const timer = setTimeout(start, TYPING_MS);
    return () => clearTimeout(timer);
  }, [file, settings, language.value]);

  const shown = file && marks.value;
  return (
    <>
      {file ? (
        <FileBar file={file} marks={shown} />
      ) : (
        <Invitation onChoose={() => input.current?.click()} />
      )}
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          void openFiles(currentTarget.files ?? []);
          currentTarget.value = ""; // so that the same file can be given again, once it is mended
        }}
      />
      <p class="unseen" role="status">
        {shown && words().marked(shown.pupils.length, shown.counts.unread)}
      </p>
      {refusal.value && (
        <p class="fault" role="alert">
          {printable(refusal.value)}
        </p>
      )}
      <Settings params={params} />
      {error && !needsEncoding && (
        <p class="fault" role="alert">
          {sentence(error)}
        </p>
      )}
      {file && needsEncoding && <EncodingChoice file={file} />}
      {file && columns && <Layout file={file} columns={columns} asks={!error} />}
      {file && <Progress />}
      {shown ? <Results file={file} marks={shown} /> : !columns && !needsEncoding && <Shapes />}
      {dragging && (
        <div class="drop-veil" aria-hidden="true">
          <Icon name="upload" />
          {words().dropNow}
        </div>
      )}
    </>
  );
}

function Progress(): JSX.Element | null {
  const run = running.value;
  if (!run && reading.value) return null;
  return (
    <div class="sheet row spread progress">
      <span role="status">{run ? words().marking : words().stopped}</span>
      {run && (
        <progress key={run.done === undefined} value={run.done} aria-label={words().marking} />
      )}
      <button onClick={run ? stop : () => correct({})}>
        {run ? t().search.stop : words().markAgain}
      </button>
    </div>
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
        // A paste may be a slip of the hand, so it replaces no file unasked.
        const question = source.value && words().replaceByPaste(source.value.name);
        if (text.trim().includes("\n")) openText(words().pasted, text, question);
        else void openFiles(clipboardData.files, question);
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
