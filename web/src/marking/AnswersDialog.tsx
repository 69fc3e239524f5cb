// One pupil's answers, or the class's answers to one question, each with its reason.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Answer, Marks } from "../../binding/marking/marking";
import { Dialog } from "../ui/Dialog";
import { parsed, showCrash } from "./classwork";
import { words } from "./labels";
import { AnswerItem } from "./parts";
import { callMarking } from "./worker-client";

const STEP = 60;

export interface Chosen {
  kind: "pupil" | "question";
  place: number;
}

interface Props {
  marks: Marks;
  chosen: Chosen;
  onClose: () => void;
}

export function AnswersDialog({ marks, chosen: { kind, place }, onClose }: Props): JSX.Element {
  const [answers, setAnswers] = useState<Answer[]>([]);
  const [shown, setShown] = useState(STEP);
  useEffect(() => {
    const call = callMarking(kind === "pupil" ? "answersOfPupil" : "answersToQuestion", [place]);
    call.result.then((json) => setAnswers(parsed(json)), showCrash);
  }, [marks, kind, place]);

  const title =
    kind === "pupil"
      ? marks.pupils[place]?.name
      : words().question(marks.questions[place]?.number ?? 0);
  return (
    <Dialog title={title ?? ""} onClose={onClose}>
      <ul class="answers">
        {answers.slice(0, shown).map((answer) => (
          <AnswerItem
            key={answer.key}
            answer={answer}
            title={kind === "pupil" ? words().q(answer.question) : answer.pupil}
          />
        ))}
      </ul>
      {shown < answers.length && (
        <button onClick={() => setShown(shown + 4 * STEP)}>
          {words().showMore(answers.length - shown)}
        </button>
      )}
    </Dialog>
  );
}
