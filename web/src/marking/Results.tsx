// A marked class: what to check, the pile to mark by hand, the grid and each question.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Marks } from "../../binding/marking/marking";
import { sentence } from "../i18n";
import { AnswersDialog, type Chosen } from "./AnswersDialog";
import { reading, running, showMoreOfPile, type Source } from "./classwork";
import { Codes } from "./Codes";
import { Grid } from "./Grid";
import { words } from "./labels";
import { AnswerItem } from "./parts";
import { Questions } from "./Questions";

export function Results({ file, marks }: { file: Source; marks: Marks }): JSX.Element {
  const [chosen, setChosen] = useState<Chosen | undefined>(undefined);
  const { warnings = [], badCodes = [], codes = [] } = reading.value ?? {};
  return (
    <>
      {warnings.length > 0 && (
        <ul class="hint warnings">
          {warnings.map((warning) => (
            <li key={warning}>{sentence(warning)}</li>
          ))}
        </ul>
      )}
      {badCodes.length > 0 && <Codes file={file} rows={badCodes} codes={codes} />}
      {marks.pileSize > 0 && <Pile marks={marks} />}
      <Grid marks={marks} onChoose={setChosen} />
      <Questions questions={marks.questions} onChoose={setChosen} />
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
