// The page before it has a file: the ways to give one, and what one should look like.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import example from "../../../docs/examples/form.csv?raw";
import { Dialog } from "../ui/Dialog";
import { VERBATIM } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { openText } from "./classwork";
import { words } from "./labels";
import { MarkBadge } from "./parts";

export function Privacy(): JSX.Element {
  return (
    <p class="privacy">
      <Icon name="lock" />
      {words().privacy}
    </p>
  );
}

export function Invitation({ onChoose }: { onChoose: () => void }): JSX.Element {
  const [pasting, setPasting] = useState(false);
  return (
    <section class="table">
      <div class="on-baize invitation">
        <div class="slip" aria-hidden="true">
          {(["right", "right", "wrong", "right", "unread", "right"] as const).map((mark, at) => (
            <MarkBadge key={at} mark={mark} />
          ))}
        </div>
        <h2>{words().title}</h2>
        <p>{words().invitation}</p>
        <div class="row">
          <button class="primary" onClick={onChoose}>
            <Icon name="upload" />
            {words().choose}
          </button>
          <button onClick={() => setPasting(true)}>{words().paste}</button>
          <button onClick={() => openText(words().example, example)}>{words().tryExample}</button>
        </div>
        <Privacy />
      </div>
      {pasting && <PasteDialog onClose={() => setPasting(false)} />}
    </section>
  );
}

function PasteDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const [text, setText] = useState("");
  return (
    <Dialog title={words().paste} onClose={onClose}>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          openText(words().pasted, text);
          onClose();
        }}
      >
        <label class="field">
          <span>{words().pasteLabel}</span>
          <textarea
            {...VERBATIM}
            autofocus
            rows={8}
            wrap="off"
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </label>
        <button class="primary" disabled={!text.trim()}>
          {words().markThese}
        </button>
      </form>
    </Dialog>
  );
}

export function Shapes(): JSX.Element {
  const { form, formText, formCells, list, listText, listCells } = words().shapes;
  return (
    <div class="columns">
      <Shape title={form} text={formText} cells={formCells} />
      <Shape title={list} text={listText} cells={listCells} />
    </div>
  );
}

function Shape(props: { title: string; text: string; cells: string[][] }): JSX.Element {
  const [head, ...rows] = props.cells;
  return (
    <section class="sheet stack shape">
      <h2>{props.title}</h2>
      <table>
        <thead>
          <tr>
            {head?.map((cell) => (
              <th key={cell}>{cell}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.join()}>
              {row.map((cell) => (
                <td key={cell}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="aside">{props.text}</p>
    </section>
  );
}
