// The projector's screen: a hand, the clock, the scores and the teacher's controls.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Standings } from "../../binding/class_game";
import { href, type Params } from "../app/link";
import { type Call, useCore } from "../core/useCore";
import { sentence, t } from "../i18n";
import { clockText } from "../play/modes";
import { useClock } from "../play/useClock";
import { useShortcuts } from "../play/useShortcuts";
import { Action, IconButton } from "../ui/Icon";
import { Exact, Working } from "../ui/math";
import { Progress } from "../ui/Progress";
import { RuleChips } from "../ui/Rules";
import { BigHand } from "./BigHand";
import { CheckDialog, DeclareDialog } from "./dialogs";
import { changeGame, changeRound, type ClassGame, declare, type Round } from "./game";
import { words } from "./labels";
import { Results, Scoreboard } from "./Scoreboard";

const LOW_ON_TIME = 10;

const canFillScreen = (): boolean => document.fullscreenEnabled;

function leaveFullScreen(): void {
  if (document.fullscreenElement) void document.exitFullscreen();
}

function toggleFullScreen(): void {
  if (document.fullscreenElement) leaveFullScreen();
  else if (canFillScreen()) void document.documentElement.requestFullscreen();
}

function useStandings({ names, rounds, options }: ClassGame): Call<Standings> {
  return useCore("match", {
    players: names.length,
    rounds: rounds.map(({ puzzle, declarations }) => ({ puzzle: puzzle.text, declarations })),
    options,
  });
}

export function Screen({ game, setup }: { game: ClassGame; setup: Params }): JSX.Element {
  const call = useStandings(game);
  const standings = call.result;
  const round = game.rounds[game.at];
  useEffect(() => leaveFullScreen, []);
  return (
    <section class={`table screen ${standings?.nearest ? "tiles" : "numbers"}`}>
      {!standings || !round ? (
        <div class="intro">
          <Progress call={call} />
        </div>
      ) : game.over ? (
        <Results names={game.names} standings={standings}>
          <button onClick={() => changeGame(() => ({ over: false }))}>{words().backToGame}</button>
          <a class="button primary" href={href("class", { ...setup, seed: undefined })}>
            {words().newGame}
          </a>
        </Results>
      ) : (
        <Playing {...{ game, round, standings }} />
      )}
    </section>
  );
}

function Playing(props: { game: ClassGame; round: Round; standings: Standings }): JSX.Element {
  const { game, round, standings } = props;
  const { names, options, seconds, at, paused } = game;
  const { puzzle, declarations, revealed } = round;
  const isLast = at + 1 === game.rounds.length;
  /** A number is the player whose value is being entered. */
  const [dialog, setDialog] = useState<"check" | number>();

  const secondsLeft =
    seconds === null ? null : Math.max(0, seconds - Math.floor(round.milliseconds / 1000));
  const settled = revealed || (!standings.nearest && declarations.length > 0);
  const running = Boolean(secondsLeft) && !paused && !settled && dialog === undefined;
  useClock("class", running, (passed) =>
    changeRound((old) => ({ milliseconds: old.milliseconds + passed })),
  );

  const asked = { puzzle: puzzle.text, moves: [], options };
  const hint = useCore("hint", round.hints && !revealed ? { ...asked, stage: round.hints } : null);
  const answer = useCore("others", revealed ? asked : null);
  const shownHint = hint.fresh ? hint.result : undefined;
  const found = answer.fresh ? answer.result : undefined;
  const solution = found?.solutions[0];

  const togglePause = (): void => changeGame(() => ({ paused: !paused }));
  const toggleAnswer = (): void => changeRound(() => ({ revealed: !revealed }));
  const finish = (): void => changeGame(() => ({ over: true }));
  const goTo = (index: number): void => changeGame(() => ({ at: index, paused: false }));
  const next = (): void => (isLast ? finish() : goTo(at + 1));
  const back = (): void => goTo(Math.max(0, at - 1));
  const canHint = !paused && !revealed && !shownHint?.last;
  const askHint = (): void => changeRound((old) => ({ hints: old.hints + 1 }));

  function pick(player: number): void {
    const has = declarations.some((each) => each.player === player);
    if (standings.nearest) setDialog(player);
    else declare(player, has ? undefined : puzzle.target);
  }

  const shortcuts: Record<string, (() => void) | false> = {
    arrowright: next,
    pagedown: next,
    arrowleft: back,
    pageup: back,
    p: togglePause,
    h: canHint && askHint,
    a: !paused && toggleAnswer,
    c: !paused && (() => setDialog("check")),
    f: toggleFullScreen,
    ...Object.fromEntries(names.slice(0, 9).map((_, player) => [player + 1, () => pick(player)])),
  };
  useShortcuts((key) => {
    const act = shortcuts[key.toLowerCase()];
    if (act) act();
    return Boolean(act);
  });

  const guide = standings.nearest ? words().declare : words().award;
  return (
    <>
      <div class="table-bar">
        <p class="which">{t().play.round(at + 1, game.rounds.length)}</p>
        <h2 class="goal">
          {t().play.make} <b>{paused ? "?" : <Exact value={puzzle.target} />}</b>
        </h2>
        {secondsLeft !== null && (
          <b
            role="timer"
            aria-label={t().play.timeLeft}
            class={secondsLeft <= LOW_ON_TIME ? "low" : ""}
          >
            {clockText(secondsLeft)}
          </b>
        )}
      </div>
      <RuleChips options={options} />
      <div class="round">
        <BigHand
          key={at}
          cards={puzzle.cards}
          look={standings.nearest ? "tiles" : "numbers"}
          faceDown={paused}
          hinted={shownHint?.cards}
        />
        <div class="talk" role="status">
          {paused ? (
            <p class="ended">{words().paused}</p>
          ) : solution ? (
            <Working expression={solution} />
          ) : found?.solvable === false ? (
            <>
              <p class="ended">{t().solve.none}</p>
              {found.scope && <p class="guide">{sentence(found.scope)}</p>}
            </>
          ) : shownHint ? (
            <p class="hint">{sentence(shownHint.message)}</p>
          ) : secondsLeft === 0 ? (
            <p class="ended">{t().play.ends.timeout}</p>
          ) : (
            at === 0 && names.length > 0 && <p class="guide">{guide}</p>
          )}
          <Progress call={revealed ? answer : hint} />
        </div>
        <div class="controls">
          <Scoreboard {...{ names, standings, declarations, at }} onPick={pick} />
          <div class="actions">
            <Action
              icon="back"
              label={words().previous}
              data-once
              disabled={at === 0}
              onClick={back}
            />
            <Action
              icon={paused ? "play" : "pause"}
              label={paused ? words().goOn : words().pause}
              data-once
              onClick={togglePause}
            />
            <Action icon="hint" label={t().play.hint} disabled={!canHint} onClick={askHint} />
            <Action
              icon="eye"
              label={words().answer}
              aria-pressed={revealed}
              data-once
              disabled={paused}
              onClick={toggleAnswer}
            />
            <Action
              icon="check"
              label={words().check}
              disabled={paused}
              onClick={() => setDialog("check")}
            />
            <div class="row onward">
              <IconButton icon="flag" label={words().finish} onClick={finish} />
              {canFillScreen() && (
                <IconButton icon="expand" label={words().fullScreen} onClick={toggleFullScreen} />
              )}
              <button class="primary" data-once onClick={next}>
                {isLast ? t().play.results : t().play.next}
              </button>
            </div>
          </div>
        </div>
      </div>
      {dialog === "check" && (
        <CheckDialog {...{ puzzle, options }} onClose={() => setDialog(undefined)} />
      )}
      {typeof dialog === "number" && (
        <DeclareDialog
          name={names[dialog] ?? ""}
          {...{ puzzle, options }}
          value={declarations.find((each) => each.player === dialog)?.value}
          onDeclare={(value) => declare(dialog, value)}
          onClose={() => setDialog(undefined)}
        />
      )}
    </>
  );
}
