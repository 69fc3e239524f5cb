// After a hand: what was made, and the other ways.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Position } from "#core";
import { href } from "../app/link";
import { Hand, type Look } from "../cards/CardFace";
import { useCore } from "../core/useCore";
import { sentence, t } from "../i18n";
import { Working } from "../ui/math";
import { Progress } from "../ui/Progress";
import type { Outcome } from "./progress";
import type { Session } from "./useGame";

interface Props {
  session: Session;
  outcome: Outcome;
  position: Position;
  look: Look;
}

export function Review({ session, outcome, position, look }: Props): JSX.Element {
  const { options } = session;
  const { puzzle, end, hints, points } = outcome;
  const words = t().play;
  const moves = end === "solved" ? session.progress.moves : [];
  const search = useCore("others", { puzzle: puzzle.text, moves, options });
  const others = search.result;
  const [best, ...rest] = others?.solutions ?? [];
  const listed = end === "solved" ? (others?.solutions ?? []) : rest;

  const next = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => next.current?.focus(), []);

  const facts = [
    session.mode.clock && words.points(points),
    t().seconds(Math.max(1, Math.round(outcome.milliseconds / 1000))),
    hints > 0 && words.hints(hints),
  ];
  return (
    <div class="review">
      <div class="sheet stack" tabIndex={0} role="region" aria-label={words.ends[end]}>
        <div class="row spread" id="outcome">
          <div>
            <h3 class="headline">{words.ends[end]}</h3>
            <p class="aside">{facts.filter(Boolean).join(" · ")}</p>
          </div>
          {end === "solved" && (
            <span class="seal stamp" aria-hidden="true">
              {outcome.answer && puzzle.target.length <= 3 ? puzzle.target : "✓"}
            </span>
          )}
        </div>
        <Hand cards={puzzle.cards} look={look} />
        {outcome.answer && position.answer && <Working expression={position.answer} />}
        {end !== "solved" && best && (
          <section>
            <h4>{words.solutions}</h4>
            <Working expression={best} />
          </section>
        )}
        {others?.solvable === false && <h4>{t().solve.none}</h4>}
        {others?.scope && <p class="aside">{sentence(others.scope)}</p>}
        {others?.closest && <Working expression={others.closest} />}
        {listed.length > 0 ? (
          <section>
            <h4>{words.otherSolutions}</h4>
            <ul class="math others">
              {listed.map(({ unicode }) => (
                <li key={unicode}>{unicode}</li>
              ))}
            </ul>
          </section>
        ) : (
          others?.solvable && others.complete && <p class="aside">{words.onlySolution}</p>
        )}
        <Progress call={search} />
      </div>
      <div class="row onward">
        <a
          class="button"
          href={href("solve", {
            ...options,
            targets: undefined,
            hand: puzzle.cards.join(" "),
            target: puzzle.target,
          })}
        >
          {words.explore}
        </a>
        {session.mode.name === "practice" && (
          <button onClick={session.replay}>{words.replay}</button>
        )}
        <button ref={next} class="primary" aria-describedby="outcome" onClick={session.next}>
          {session.isLastRound ? words.results : words.next}
        </button>
      </div>
    </div>
  );
}
