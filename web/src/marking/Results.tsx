// A marked class: its totals, the pile to mark by hand, the grid and each question.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Marks } from "../../binding/marking/marking";
import { Figures } from "../ui/Figures";
import { Action, Icon } from "../ui/Icon";
import { printable } from "../ui/printable";
import { AnswersDialog, type Chosen } from "./AnswersDialog";
import { close, download, reading, running, showMoreOfPile, type Source } from "./classwork";
import { Grid } from "./Grid";
import { words } from "./labels";
import { pageSentence } from "./messages";
import { AnswerItem } from "./parts";
import { Questions } from "./Questions";
import { Privacy } from "./Start";

export function ResultsBar({ file, marks }: { file: Source; marks: Marks }): JSX.Element {
  // The button that was pressed is gone, so the focus would be lost with it.
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus();
  }, []);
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
        <Figures
          figures={[
            figure(words().pupils, marks.pupils.length),
            figure(words().questions, marks.questions.length),
            ...(["right", "wrong", "blank", "unread"] as const).map((mark) =>
              figure(words().marks[mark], marks.counts[mark]),
            ),
          ]}
        />
        <div class="row">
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
          <button onClick={close}>{words().another}</button>
        </div>
        <Privacy />
      </div>
    </section>
  );
}

export function Results({ marks }: { marks: Marks }): JSX.Element {
  const [chosen, setChosen] = useState<Chosen | undefined>(undefined);
  const { warnings = [], notes = [] } = reading.value ?? {};
  return (
    <>
      {warnings.length > 0 && (
        <ul class="hint warnings">
          {warnings.map((warning) => (
            <li key={warning}>{pageSentence(warning)}</li>
          ))}
        </ul>
      )}
      {marks.pileSize > 0 && <Pile marks={marks} />}
      <Grid marks={marks} onChoose={setChosen} />
      <Questions questions={marks.questions} onChoose={setChosen} />
      <ul class="aside reading">
        {notes.map((note) => (
          <li key={note}>{pageSentence(note)}</li>
        ))}
      </ul>
      {chosen && !running.value && (
        <AnswersDialog marks={marks} chosen={chosen} onClose={() => setChosen(undefined)} />
      )}
    </>
  );
}

function Pile({ marks }: { marks: Marks }): JSX.Element {
  const { pile, pileSize, counts } = marks;
  return (
    <section class="sheet stack pile" aria-labelledby="pile">
      <div>
        <h2 id="pile">{words().pile}</h2>
        <p class="aside">{counts.unread > 0 ? words().pileText : words().pileDone}</p>
      </div>
      <ul>
        {pile.map(({ first, pupils, keys }) => (
          <AnswerItem
            key={keys[0]}
            answer={first}
            keys={keys}
            title={`${words().q(first.question)} · ${words().names(pupils)}`}
          />
        ))}
      </ul>
      {pile.length < pileSize && (
        <button onClick={showMoreOfPile}>{words().showMore(pileSize - pile.length)}</button>
      )}
    </section>
  );
}
