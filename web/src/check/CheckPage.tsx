// Judges an answer as it is typed, and shows each stage of the interpreter.
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Expression, TreeNode } from "#core";
import { href, type Params } from "../app/link";
import { replaceParams } from "../app/location";
import { useCore } from "../core/useCore";
import { t } from "../i18n";
import { TextField, VERBATIM } from "../ui/fields";
import { Exact, Steps, Typeset } from "../ui/math";
import { Notes, Progress } from "../ui/Progress";
import { RuleChips, RulesButton } from "../ui/Rules";
import { Share } from "../ui/Share";
import { SymbolKeys } from "../ui/SymbolKeys";
import { SyntaxTree } from "./SyntaxTree";
import { Verdict } from "./Verdict";

const EXAMPLES: Params[] = [
  { hand: "3 3 8 8", answer: "8/(3-8/3)" },
  { hand: "1 5 5 5", answer: "((5-(1/5))*(5))" },
  { hand: "2 2 2 8", answer: "8/2(2+2)" },
  { hand: "4 4 6 6", answer: "6*6/(4-4)" },
  { hand: "4 4 4 4", target: "64", rules: "four-fours", answer: "4^√4/.4+4!" },
  { hand: "", answer: "0.1+0.2" },
];
const ONLY_FOR_DEALING = ["target", "targets", "size", "deck", "copies", "large"];

export function CheckPage({ params: given }: { params: Params }): JSX.Element {
  const params: Params = Object.keys(given).length > 0 ? given : { ...EXAMPLES[0] };
  const { hand = "", answer = "", ...options } = params;
  const { target = "", ...rules } = options;
  const words = t().check;
  const field = useRef<HTMLTextAreaElement>(null);
  const game = useCore("game", { options: rules }).result;
  const call = useCore("check", answer.trim() ? { puzzle: hand, answer, options } : null);
  const judgement = call.result;
  const change = (next: Partial<Params>): void => replaceParams({ ...params, ...next });

  return (
    <>
      <section class="sheet stack">
        <div class="puzzle-fields">
          <TextField
            label={words.hand}
            value={hand}
            placeholder={words.handEmpty}
            onChange={(text) => change({ hand: text })}
          />
          <TextField
            label={t().target}
            value={target}
            placeholder={game?.target}
            onChange={(text) => change({ target: text || undefined })}
          />
          <RulesButton
            options={rules}
            without={ONLY_FOR_DEALING}
            onChange={(next) => replaceParams({ ...next, hand, answer, target: options.target })}
          />
          <Share fragment={href("check", params)} />
        </div>
        <RuleChips options={rules} />
        <label class="field answer">
          <span>{words.answer}</span>
          <textarea
            {...VERBATIM}
            ref={field}
            rows={Math.min(answer.split("\n").length, 6)}
            value={answer}
            onInput={(event) => change({ answer: event.currentTarget.value })}
          />
        </label>
        <SymbolKeys field={field} operators={game?.operators ?? []} extras={game?.extras ?? []} />
        <div role="status">{judgement && <Verdict judgement={judgement} />}</div>
        <Progress call={call} />
        <Notes call={call} />
      </section>
      {judgement?.expression && <Stages expression={judgement.expression} tree={judgement.tree} />}
      <nav class="examples" aria-label={words.examples}>
        <span class="aside">{words.examples}</span>
        {EXAMPLES.map((example) => (
          <a key={example.answer} class="button" href={href("check", example)}>
            {example.answer}
          </a>
        ))}
      </nav>
    </>
  );
}

function Stages({ expression, tree }: { expression: Expression; tree: TreeNode[] }): JSX.Element {
  const words = t().check;
  const postfix = tree.map((node) => node.symbol);
  return (
    <div class="columns">
      <section class="sheet stack stages">
        {tree.length > 0 && (
          <div>
            <h2>{words.typeset}</h2>
            <Typeset expression={expression} />
          </div>
        )}
        <div class="row spread">
          <div>
            <h2>{words.minimal}</h2>
            <p class="math">{expression.unicode}</p>
          </div>
          {expression.value !== null && (
            <div>
              <h2>{words.value}</h2>
              <p class="math">
                <Exact value={expression.value} />
              </p>
            </div>
          )}
        </div>
        {expression.steps.length > 0 && (
          <div>
            <h2>{words.steps}</h2>
            <Steps expression={expression} />
          </div>
        )}
      </section>
      <section class="sheet stack stages">
        <h2>{words.tree}</h2>
        {tree.length === 0 ? (
          <p class="aside">{words.tooLarge}</p>
        ) : (
          <>
            <div class="scroller" tabIndex={0} role="group" aria-label={words.tree}>
              <SyntaxTree tree={tree} label={expression.unicode} />
            </div>
            <div>
              <h2>{words.postfix}</h2>
              <ol class="tokens">
                {postfix.map((symbol, index) => (
                  <li key={index}>{symbol}</li>
                ))}
              </ol>
            </div>
          </>
        )}
      </section>
    </div>
  );
}
