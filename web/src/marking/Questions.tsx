// Each question's share of right answers, and its commonest mistake.
import type { JSX } from "preact";
import type { Question } from "../../binding/marking/marking";
import { labelOf, sentence, t } from "../i18n";
import { IconButton } from "../ui/Icon";
import { printable } from "../ui/printable";
import type { Chosen } from "./AnswersDialog";
import { words } from "./labels";
import { SmallHand } from "./parts";

interface Props {
  questions: Question[];
  onChoose: (chosen: Chosen) => void;
}

export function Questions({ questions, onChoose }: Props): JSX.Element {
  return (
    <section class="sheet stack">
      <h2>{words().byQuestion}</h2>
      <ul>
        {questions.map((question, place) => (
          <QuestionItem
            key={place}
            question={question}
            onOpen={() => onChoose({ kind: "question", place })}
          />
        ))}
      </ul>
    </section>
  );
}

function QuestionItem(props: { question: Question; onOpen: () => void }): JSX.Element {
  const { number, cards, counts, percent, mistake } = props.question;
  const kinds = { ...t().verdicts, ...words().mistakes };
  const title = words().question(number);
  return (
    <li class="question">
      <div>
        <h3 class="headline">{title}</h3>
        <SmallHand {...props.question} />
        {cards.length === 0 && percent !== null && <p class="aside">{words().ownHands}</p>}
      </div>
      <div class="share-of">
        <p>
          <b>{percent === null ? "–" : `${percent}%`}</b>{" "}
          <span class="aside">
            {words().share(counts.right, counts.right + counts.wrong + counts.blank)}
            {counts.unread > 0 && ` · ${words().waiting(counts.unread)}`}
          </span>
        </p>
        <div class="bar" aria-hidden="true">
          {(["right", "wrong", "blank", "unread"] as const).map(
            (mark) =>
              counts[mark] > 0 && <i key={mark} class={mark} style={{ flex: counts[mark] }} />,
          )}
        </div>
      </div>
      {mistake ? (
        <div class="mistake">
          <p class="aside">
            {words().mistake} ·{" "}
            <b>{words().mistakeOf(labelOf(kinds, mistake.example.verdict), mistake.pupils)}</b>
          </p>
          <p>
            <span class="written">{printable(mistake.example.text)}</span>{" "}
            <span class="aside">{sentence(mistake.example.reason)}</span>
          </p>
        </div>
      ) : (
        <p class="mistake aside">{words().noMistake}</p>
      )}
      <IconButton icon="eye" label={words().seeAnswers(title)} onClick={props.onOpen} />
    </li>
  );
}
