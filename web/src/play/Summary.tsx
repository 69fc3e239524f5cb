// After a game: the score, each hand, and a result to share.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { href } from "../app/link";
import { t } from "../i18n";
import { Figures } from "../ui/Figures";
import { Share } from "../ui/Share";
import { today } from "./days";
import { clockText } from "./modes";
import { millisecondsOf, type Outcome, scoreOf } from "./progress";
import { statistics, streak } from "./statistics";
import type { Session } from "./useGame";

const SQUARES = { clean: "🟩", partly: "🟨", missed: "⬜" };

function grade({ end, hints, points }: Outcome): keyof typeof SQUARES {
  if (end === "solved" && hints === 0) return "clean";
  return points > 0 ? "partly" : "missed";
}

export function Summary({ session }: { session: Session }): JSX.Element {
  const { mode, params, progress } = session;
  const { targets: _, ...options } = session.options;
  const { outcomes } = progress;
  const words = t().play;
  const daily = mode.name === "daily";
  const points = scoreOf(outcomes);
  const time = clockText(Math.round(millisecondsOf(outcomes) / 1000));
  const title = `${words.modes[mode.name]} ${params.day ?? ""}`.trim();
  const score = daily ? `${points}/${outcomes.length}` : points;
  const squares = outcomes.map((outcome) => SQUARES[grade(outcome)]).join("");

  const sheet = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => sheet.current?.focus(), []);

  return (
    <div class="review">
      <div class="sheet stack" ref={sheet} tabIndex={0} role="region" aria-label={title}>
        <h2 class="headline">
          {words.modes[mode.name]} {params.day && <time>{params.day}</time>}
        </h2>
        <Figures
          figures={[
            [words.score, score],
            [words.time, time],
            daily
              ? [words.streak, streak()]
              : [words.best, statistics.value.best[mode.name] ?? "–"],
          ]}
        />
        <ol class="outcomes math">
          {outcomes.map((outcome, round) => {
            const { cards, target, text } = outcome.puzzle;
            return (
              <li key={round} class={grade(outcome)}>
                <a href={href("solve", { ...options, hand: cards.join(" "), target })}>
                  {mode.preset ? text.replace("->", "→") : cards.join(" ")}
                </a>
                <span>{outcome.answer ?? words.ends[outcome.end]}</span>
              </li>
            );
          })}
        </ol>
        {params.day === today() && <p class="aside">{words.tomorrow}</p>}
      </div>
      <div class="row onward">
        <Share
          label={daily ? t().share.link : words.challenge}
          fragment={progress.link}
          text={`make24 · ${title}\n${squares} ${daily ? score : words.points(points)} · ${time}`}
        />
        {daily ? (
          <a class="button primary" href={href("play", { mode: "practice" })}>
            {words.practise}
          </a>
        ) : (
          <button class="primary" onClick={() => session.restart()}>
            {words.again}
          </button>
        )}
      </div>
    </div>
  );
}
