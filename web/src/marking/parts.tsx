// What the grid, the pile and the lists of answers share.
import type { JSX } from "preact";
import type { Answer, Mark } from "../../binding/marking/marking";
import { sentence } from "../i18n";
import { Icon, IconButton } from "../ui/Icon";
import { printable } from "../ui/printable";
import { decide } from "./classwork";
import { words } from "./labels";

/** Its shape tells the mark as its colour does. The styles draw it, as a grid has thousands. */
export function MarkBadge({ mark }: { mark: Mark }): JSX.Element {
  return <span class={`badge ${mark}`} role="img" aria-label={words().marks[mark]} />;
}

export function SmallHand({ cards, target }: Pick<Answer, "cards" | "target">): JSX.Element | null {
  if (cards.length === 0) return null;
  return (
    <span class="small-hand">
      {cards.map((card, at) => (
        <span key={at}>{card} </span>
      ))}
      → {target}
    </span>
  );
}

interface Props {
  answer: Answer;
  /** Whose answer it is, or to what. */
  title: string;
  /** The answers that a mark is given to. */
  keys?: string[];
}

/** An answer with its reason, and the teacher's buttons. A second press of one changes nothing. */
export function AnswerItem({ answer, title, keys = [answer.key] }: Props): JSX.Element {
  const { mark, judgesMark, byTeacher, text, reason } = answer;
  return (
    <li class="answer-item">
      <MarkBadge mark={mark} />
      <div>
        <p class="whose">
          <b>{title}</b>
          <SmallHand {...answer} />
        </p>
        {text && <p class="written">{printable(text)}</p>}
        <p class="aside">
          {judgesMark === "blank" ? words().marks.blank : sentence(reason)}
          {byTeacher && <b> · {words().byYou}</b>}
        </p>
      </div>
      {judgesMark !== "blank" && (
        <div class="choices" role="group" aria-label={words().yourMark(title)}>
          {(["right", "wrong"] as const).map((choice) => (
            <button
              key={choice}
              class={choice}
              aria-pressed={mark === choice}
              onClick={() => decide(keys, choice === judgesMark ? undefined : choice)}
            >
              <Icon name={choice === "right" ? "check" : "close"} />
              {words().marks[choice]}
            </button>
          ))}
          <IconButton
            icon="undo"
            label={words().takeBack}
            aria-disabled={!byTeacher}
            onClick={() => decide(keys, undefined)}
          />
        </div>
      )}
    </li>
  );
}
