// What the teacher types in for a pupil. The clock stands still meanwhile.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Options, Puzzle, Value } from "#core";
import { Verdict } from "../check/Verdict";
import { useCore } from "../core/useCore";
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

export function DeclareDialog(props: {
  name: string;
  target: Value;
  value?: Value;
  onDeclare: (value?: Value) => void;
  onClose: () => void;
}): JSX.Element {
  const { name, target, value, onDeclare, onClose } = props;
  const [text, setText] = useState(value ?? "");
  const [entered, setEntered] = useState(false);
  // The core reads the number as it would a target.
  const read = useCore("game", entered ? { options: { target: text } } : null);
  const number = entered && read.fresh ? read.result?.target : undefined;

  function settle(next?: Value): void {
    onDeclare(next);
    onClose();
  }
  useLayoutEffect(() => {
    if (number !== undefined) settle(number);
  }, [number]);

  return (
    <Dialog title={words().made(name)} onClose={onClose}>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          setEntered(true);
        }}
      >
        <div class="puzzle-fields">
          <label class="field">
            <span>{words().value}</span>
            <input
              {...VERBATIM}
              autofocus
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
        {entered && read.fresh && read.error && (
          <p class="fault" role="alert">
            {words().notNumber(text)}
          </p>
        )}
        <div class="row spread">
          <button type="button" onClick={() => settle(target)}>
            {words().exactly(target)}
          </button>
          <button type="button" disabled={value === undefined} onClick={() => settle()}>
            {words().takeBack}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
