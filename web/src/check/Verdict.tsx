import type { JSX } from "preact";
import type { Judgement } from "#core";
import { labelOf, sentence, t } from "../i18n";
import { Icon } from "../ui/Icon";
import { printable } from "../ui/printable";

export function Verdict({ judgement }: { judgement: Judgement }): JSX.Element {
  const { verdict, message, place } = judgement;
  const good = verdict === null || verdict === "correct";
  return (
    <div class={`verdict ${good ? "good" : "bad"}`}>
      <Icon name={good ? "check" : "close"} />
      <div>
        <b>{verdict === null ? t().check.calculated : labelOf(t().verdicts, verdict)}</b>
        <p>{sentence(message)}</p>
        {place && (
          <p class="math source">
            {printable(place.before)}
            <mark>{printable(place.at) || " "}</mark>
            {printable(place.after)}
          </p>
        )}
      </div>
    </div>
  );
}
