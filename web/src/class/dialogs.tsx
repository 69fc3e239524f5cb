// What the teacher types in for a pupil. The clock stands still meanwhile.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Options, Puzzle, Value } from "#core";
import { Verdict } from "../check/Verdict";
import { type Call, useCore } from "../core/useCore";
import { sentence } from "../i18n";
import { Dialog } from "../ui/Dialog";
import { VERBATIM } from "../ui/fields";
import { Progress } from "../ui/Progress";
import { SymbolKeys } from "../ui/SymbolKeys";
import { words } from "./labels";

export function CheckDialog(props: {
  puzzle: Puzzle;
  options: Options;
  onClose: () => void;
}): JSX.Element {
  const { puzzle, options, onClose } = props;
  const [answer, setAnswer] = useState("");
  /** The class sees a verdict only on a finished answer. */
  const [entered, setEntered] = useState(false);
  const field = useRef<HTMLInputElement>(null);
  const game = useCore("game", { options }).result;
  const call = useCore("check", entered ? { puzzle: puzzle.text, answer, options } : null);
  return (
    <Dialog title={words().checkTitle} onClose={onClose}>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          setEntered(answer.trim() !== "");
        }}
      >
        <div class="puzzle-fields">
          <label class="field">
            <span>{words().said}</span>
            <input
              {...VERBATIM}
              autofocus
              ref={field}
              value={answer}
              onInput={(event) => {
                setAnswer(event.currentTarget.value);
                setEntered(false);
              }}
            />
          </label>
          <button class="primary">{words().check}</button>
        </div>
        <SymbolKeys
          field={field}
          numbers={puzzle.cards}
          operators={game?.operators ?? []}
          extras={game?.extras ?? []}
        />
        <div role="status">{call.result && <Verdict judgement={call.result} />}</div>
        <Progress call={call} />
      </form>
    </Dialog>
  );
}

/** Reads `text` as the core would a target, and refuses it if the hand cannot make it. */
function useDeclared(
  text: string | null,
  puzzle: Puzzle,
  { targets: _, ...options }: Options,
): { value?: Value; fault?: string; search: Call<unknown> } {
  const read = useCore("game", text === null ? null : { options: { target: text } });
  const target = read.fresh ? read.result?.target : undefined;
  const search = useCore(
    "solve",
    target === undefined
      ? null
      : { puzzle: puzzle.cards.join(" "), options: { ...options, target, first: "on" } },
  );
  if (text === null) return { search };
  if (read.fresh && read.error) return { fault: words().notNumber(text), search };
  if (target === undefined || !search.fresh || !search.result) return { search };
  if (search.result.solvable === false) return { fault: words().cannotMake(text), search };
  return { value: target, search };
}

export function DeclareDialog(props: {
  name: string;
  puzzle: Puzzle;
  options: Options;
  value?: Value;
  onDeclare: (value?: Value) => void;
  onClose: () => void;
}): JSX.Element {
  const { name, puzzle, options, value, onDeclare, onClose } = props;
  const [text, setText] = useState(value ?? "");
  const [entered, setEntered] = useState(false);
  const declared = useDeclared(entered ? text : null, puzzle, options);

  const field = useRef<HTMLInputElement>(null);
  function readyToTypeOver(): void {
    field.current?.focus();
    field.current?.select();
  }
  useLayoutEffect(readyToTypeOver, []);
  useLayoutEffect(() => {
    if (declared.fault) readyToTypeOver();
  }, [declared.fault]);

  function settle(next?: Value): void {
    onDeclare(next);
    onClose();
  }
  useLayoutEffect(() => {
    if (declared.value !== undefined) settle(declared.value);
  }, [declared.value]);

  return (
    <Dialog title={words().made(name)} onClose={onClose}>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          setEntered(text.trim() !== "");
        }}
      >
        <div class="puzzle-fields">
          <label class="field">
            <span>{words().value}</span>
            <input
              {...VERBATIM}
              autofocus
              ref={field}
              inputMode="numeric"
              value={text}
              onInput={(event) => {
                setText(event.currentTarget.value);
                setEntered(false);
              }}
            />
          </label>
          <button class="primary">{words().save}</button>
        </div>
        {declared.fault && (
          <p class="fault" role="alert">
            {sentence(declared.fault)}
          </p>
        )}
        <Progress call={declared.search} />
        <div class="row spread">
          <button type="button" onClick={() => settle(puzzle.target)}>
            {words().exactly(puzzle.target)}
          </button>
          <button type="button" disabled={value === undefined} onClick={() => settle()}>
            {words().takeBack}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
