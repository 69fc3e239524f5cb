// A hand in play. This only gathers taps and lines into moves; the core replays and judges them.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Move, Operator, Position, Puzzle } from "#core";
import type { Look } from "../cards/CardFace";
import { useCore } from "../core/useCore";
import { labelOf, sentence, t } from "../i18n";
import { Action } from "../ui/Icon";
import { Progress } from "../ui/Progress";
import { Board } from "./Board";
import { TypedLine } from "./TypedLine";
import type { Session } from "./useGame";
import { useShortcuts } from "./useShortcuts";

interface Props {
  session: Session;
  puzzle: Puzzle;
  position: Position;
  operators: Operator[];
  look: Look;
}

/** What the player has chosen since the last move. */
interface Choice {
  card?: number | null;
  operator?: Operator;
  hintStage?: number;
}

export function Round({ session, puzzle, position, operators, look }: Props): JSX.Element {
  const { mode, options, progress, outcome } = session;
  const words = t().play;
  const moves = progress.moves.slice(0, position.played);
  const busy = !session.table.fresh || outcome !== undefined;

  const [choice, setChoice] = useState<Choice>({});
  const selected = choice.card === undefined ? position.newest : choice.card;
  const hint = useCore(
    "hint",
    choice.hintStage ? { puzzle: puzzle.text, moves, options, stage: choice.hintStage } : null,
  );

  const [typing, setTyping] = useState(false);
  const [line, setLine] = useState("");
  const area = useRef<HTMLDivElement>(null);
  // A line that is refused stays, to be mended.
  useLayoutEffect(() => setLine(""), [position.newest]);

  function setMoves(list: Move[]): void {
    if (busy) return;
    setChoice({});
    session.setMoves(list);
  }
  const play = (move: Move): void => setMoves([...moves, move]);
  const undo = (): void => play({ undo: true });

  function pick(card: number): void {
    if (selected !== null && choice.operator && card !== selected) {
      play({ left: selected, operator: choice.operator.plain, right: card });
    } else if (position.cards.some((each) => each.id === card && each.wins)) {
      play({ card });
    } else {
      setChoice({
        ...choice,
        card: card === selected && choice.card === card ? null : card,
        operator: undefined,
      });
    }
  }
  function pickOperator(operator: Operator): void {
    setChoice({ ...choice, operator: selected === null ? undefined : operator });
  }
  function askHint(): void {
    if (mode.clock || busy || hint.status === "running" || hint.result?.last) return;
    session.countHint();
    setChoice({ ...choice, hintStage: (choice.hintStage ?? 0) + 1 });
  }

  useShortcuts((key) => {
    const operator = operators.find((each) => each.plain === key);
    if (operator) pickOperator(operator);
    else if (/^[\d(ajqk]$/i.test(key)) {
      setLine(line + key);
      setTyping(true);
    } else if (key === "u" || key === "Backspace") undo();
    else if (key === "h") askHint();
    else if (key === "ArrowLeft" || key === "ArrowRight")
      area.current?.querySelector("button")?.focus();
    else return false;
    return true;
  });

  const first = position.cards.find((card) => card.id === selected)?.value;
  const guide = !first
    ? words.pickCard
    : choice.operator
      ? words.pickSecond(first, choice.operator.unicode)
      : words.pickOperator;
  const told = hint.result?.message ?? (choice.card === undefined ? position.fault : null);
  const nearest = position.points > 0 ? position.answer?.value : undefined;
  const values = position.cards.map((card) => card.value);

  return (
    <div class="round" ref={area}>
      <Board
        {...{ look, selected, busy }}
        cards={position.cards}
        slots={puzzle.cards.length}

        hinted={hint.result?.cards}
        onPick={pick}
      />
      <div class="talk">
        <p role="status" class={outcome ? "ended" : !told ? "" : hint.result ? "hint" : "fault"}>
          {outcome ? words.ends[outcome.end] : told ? sentence(told) : typing ? "" : guide}
          <span class="unseen"> {words.left(values)}</span>
        </p>
        <Progress call={hint} />
      </div>
      <div class="controls">
        {typing ? (
          <TypedLine
            {...{ line, operators }}
            numbers={values}
            onChange={setLine}
            onEnter={() => play({ line })}
            onLeave={() => setTyping(false)}
          />
        ) : (
          <div class="operators" role="group" aria-label={words.operators}>
            {operators.map((each) => (
              <button
                key={each.plain}
                aria-label={labelOf(t().operators, each.plain)}
                aria-pressed={each.plain === choice.operator?.plain}
                onClick={() => pickOperator(each)}
              >
                {each.unicode}
              </button>
            ))}
          </div>
        )}
        <div class="actions">
          <Action
            icon="undo"
            label={words.undo}
            disabled={position.newest === null}
            onClick={undo}
          />
          {!mode.clock && <Action icon="hint" label={words.hint} onClick={askHint} />}
          <Action
            icon={typing ? "cards" : "keyboard"}
            label={typing ? words.cards : words.type}
            onClick={() => setTyping(!typing)}
          />
          {session.params.any === "on" && (
            <Action
              icon="none"
              label={words.noSolution}
              onClick={() => play({ line: "no solution" })}
            />
          )}
          {nearest && !outcome ? (
            <Action
              icon="check"
              label={words.declare(nearest)}
              onClick={() => session.end("declared")}
            />
          ) : (
            <Action
              icon={mode.clock ? "skip" : "flag"}
              label={mode.clock ? words.skip : words.giveUp}
              onClick={() => session.end("skipped")}
            />
          )}
        </div>
      </div>
    </div>
  );
}
