// The table, with whatever stage of a game is on it.
import type { JSX } from "preact";
import { href, type Params } from "../app/link";
import { Hand, lookFor } from "../cards/CardFace";
import { useCore } from "../core/useCore";
import { labelOf, t } from "../i18n";
import { BadLink } from "../ui/BadLink";
import { Select } from "../ui/fields";
import { Exact } from "../ui/math";
import { Progress } from "../ui/Progress";
import { RuleChips, RulesButton } from "../ui/Rules";
import { Share } from "../ui/Share";
import { clockText, type Mode } from "./modes";
import { scoreOf } from "./progress";
import { Review } from "./Review";
import { Round } from "./Round";
import { Summary } from "./Summary";
import { type Session, useGame } from "./useGame";

const LOW_ON_TIME = 10;

export function Game({ mode, params }: { mode: Mode; params: Params }): JSX.Element {
  const session = useGame(mode, params);
  const { stage, dealing, puzzle, table, outcome, progress, options } = session;
  const game = useCore("game", { options });
  const look = lookFor(options);
  const unreadable = game.error ?? (params.seed === undefined ? dealing.error : undefined);
  if (game.crashed) return <Progress call={game} />;
  if (unreadable) return <BadLink reason={unreadable} />;

  const setup = <Setup session={session} levels={game.result?.levels ?? []} />;
  return (
    <section class={`table ${look}`} aria-label={t().play.modes[mode.name]}>
      {stage === "round" && (
        <div class="table-bar">
          <h2 class="goal">
            {t().play.make} <b>{puzzle && <Exact value={puzzle.target} />}</b>
          </h2>
          {mode.name === "practice" ? setup : <Standing session={session} />}
        </div>
      )}
      <RuleChips options={session.rules} />
      {mode.clock && progress.unranked && <p class="unranked">{t().play.unranked}</p>}
      {stage === "summary" ? (
        <Summary session={session} />
      ) : stage === "intro" ? (
        <div class="intro">
          <Hand
            look={look}
            cards={look === "tiles" ? ["100", "25", "7", "3"] : ["1", "11", "12", "13"]}
          />
          <h2>{t().play.modes[mode.name]}</h2>
          <p>
            {t().play.intro[mode.rounds ? "countdown" : "sprint"](mode.clock?.seconds ?? 0)}{" "}
            {mode.miscall && params.any === "on" && t().play.miscall(mode.miscall)}
          </p>
          {setup}
          <Progress call={dealing} />
          <button class="primary" disabled={!puzzle} onClick={session.start}>
            {t().play.start}
          </button>
        </div>
      ) : !puzzle ||
        !table.result ||
        !game.result ||
        (!table.fresh && progress.moves.length === 0) ? (
        <div class="intro">
          <Progress call={puzzle ? table : dealing} />
        </div>
      ) : outcome && mode.name !== "sprint" ? (
        <Review {...{ session, outcome, look }} position={table.result} />
      ) : (
        <Round
          key={`${progress.link} ${progress.round}`}
          {...{ session, puzzle, look }}
          position={table.result}
          operators={game.result.operators.filter((each) => each.allowed)}
          extras={game.result.extras}
        />
      )}
    </section>
  );
}

function Setup({ session, levels }: { session: Session; levels: string[] }): JSX.Element {
  const { mode, params, rules, puzzle, restart } = session;
  const cleared = Object.fromEntries(Object.keys(rules).map((name) => [name, undefined]));
  return (
    <div class="row setup">
      <Select
        label={t().play.level}
        value={params.any === "on" ? "any" : (params.level ?? "all")}
        choices={["all", ...levels, ...(mode.preset ? [] : ["any"])]}
        name={(level) => labelOf(t().levels, level)}
        onChange={(level) =>
          restart({
            level: levels.includes(level) ? level : undefined,
            any: level === "any" ? "on" : undefined,
          })
        }
      />
      <RulesButton
        options={rules}
        preset={mode.preset}
        without={mode.preset ? ["rules", "target", "faces"] : ["large"]}
        onChange={(next) => restart({ ...cleared, ...next })}
      />
      {mode.name === "practice" && puzzle && (
        <Share
          fragment={href("play", { ...rules, mode: mode.name, hand: puzzle.text, any: params.any })}
        />
      )}
    </div>
  );
}

function Standing({ session }: { session: Session }): JSX.Element {
  const { mode, progress, secondsLeft } = session;
  const { round, outcomes } = progress;
  return (
    <div class="row standing">
      {mode.rounds && (
        <span class="rounds" role="img" aria-label={t().play.round(round + 1, mode.rounds)}>
          {Array.from({ length: mode.rounds }, (_, at) => (
            <i key={at} class={outcomes[at]?.end ?? (at === round ? "now" : "")} />
          ))}
        </span>
      )}
      {secondsLeft !== undefined && (
        <>
          <span class="points">{t().play.points(scoreOf(outcomes))}</span>
          <b
            role="timer"
            aria-label={t().play.timeLeft}
            class={secondsLeft <= LOW_ON_TIME ? "low" : ""}
          >
            {clockText(secondsLeft)}
          </b>
        </>
      )}
    </div>
  );
}
