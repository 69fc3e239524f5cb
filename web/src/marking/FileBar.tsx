// The file in hand: its name, its totals, and the ways to take the grid away.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Marks } from "../../binding/marking/marking";
import { Dialog } from "../ui/Dialog";
import { Figures } from "../ui/Figures";
import { Action, Icon } from "../ui/Icon";
import { printable } from "../ui/printable";
import { close, download, gridAsText, running, showCrash, type Source } from "./classwork";
import { words } from "./labels";
import { Privacy } from "./Start";

/** WeChat's browser drops a download that is made in the page, and gives no sign of it. */
const CAN_DOWNLOAD = !navigator.userAgent.includes("MicroMessenger");

export function FileBar({ file, marks }: { file: Source; marks?: Marks }): JSX.Element {
  // The button that was pressed is gone, so the focus would be lost with it.
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus();
  }, []);
  const [text, setText] = useState<string | undefined>(undefined);
  const busy = running.value !== undefined;
  const figure = (label: string, count: number): [string, string] => [
    label,
    count.toLocaleString("en"),
  ];
  return (
    <section class="table">
      <div class="on-baize results-bar">
        <h2 ref={heading} tabIndex={-1}>
          {printable(file.name)}
        </h2>
        {marks && (
          <Figures
            figures={[
              figure(words().pupils, marks.pupils.length),
              figure(words().questions, marks.questions.length),
              ...(["right", "wrong", "blank", "unread"] as const).map((mark) =>
                figure(words().marks[mark], marks.counts[mark]),
              ),
            ]}
          />
        )}
        <div class="row">
          {marks && CAN_DOWNLOAD && (
            <>
              <button class="primary" disabled={busy} onClick={() => void download(file, "xlsx")}>
                <Icon name="download" />
                {words().downloadXlsx}
              </button>
              <Action
                icon="download"
                label={words().downloadCsv}
                disabled={busy}
                onClick={() => void download(file, "csv")}
              />
            </>
          )}
          {marks && (
            <button
              class={CAN_DOWNLOAD ? undefined : "primary"}
              disabled={busy}
              onClick={() => void gridAsText().then(setText, showCrash)}
            >
              {words().copyGrid}
            </button>
          )}
          <button onClick={close}>{words().another}</button>
        </div>
        <Privacy />
      </div>
      {text !== undefined && <CopyDialog text={text} onClose={() => setText(undefined)} />}
    </section>
  );
}

function CopyDialog({ text, onClose }: { text: string; onClose: () => void }): JSX.Element {
  const field = useRef<HTMLTextAreaElement>(null);
  const [state, setState] = useState<"ready" | "copied" | "byHand">("ready");
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setState("copied");
    } catch {
      field.current?.select();
      setState("byHand");
    }
  }
  return (
    <Dialog title={words().copyGrid} onClose={onClose}>
      <p class="aside" role="status">
        {!CAN_DOWNLOAD && state === "ready" && words().noDownloads}
        {words().copyStates[state]}
      </p>
      <textarea ref={field} readOnly rows={8} wrap="off" aria-label={words().grid} value={text} />
      <button class="primary" onClick={() => void copy()}>
        {words().copy}
      </button>
    </Dialog>
  );
}
