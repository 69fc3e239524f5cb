// A hand in play. This only gathers taps and lines into moves; the core replays and judges them.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Extra, Move, Operator, Position, Puzzle } from "#core";
import type { Look } from "../cards/CardFace";
import { loadingCore } from "../core/pool";
import { useCore } from "../core/useCore";
import { sentence, t } from "../i18n";
import { Action } from "../ui/Icon";
import { Progress } from "../ui/Progress";
import { Board } from "./Board";
import { OperatorKeys } from "./OperatorKeys";
import { TypedLine } from "./TypedLine";
import type { Session } from "./useGame";
import { useShortcuts } from "./useShortcuts";

interface Props {
  session: Session;
  puzzle: Puzzle;
  position: Position;
  operators: Operator[];
  extras: Extra[];
  look: Look;
}

/** What the player has chosen since the last move. */
interface Choice {
  card?: number | null;
  /** It waits for a second card. `question` asks for that. */
  operator?: { name: string; question: (first: string) => string };
  hintStage?: number;
}

/** The keys for the moves beyond the four operators. */
const EXTRA_KEYS: Record<string, string> = {
  "^": "power",
  r: "sqrt",
  "!": "factorial",
  d: "double-factorial",
  n: "negation",
  "&": "join",
  ".": "point",
};

export function Round(props: Props): JSX.Element {
  const { session, puzzle, position, operators, extras, look } = props;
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
      play({ left: selected, operator: choice.operator.name, right: card });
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
  function awaitSecond(operator: Choice["operator"]): void {
    if (selected !== null) setChoice({ ...choice, card: selected, operator });
  }
  function pickOperator({ plain, unicode }: Operator): void {
    awaitSecond({ name: plain, question: (first) => t().play.pickSecond(first, unicode) });
  }
  function pickExtra({ name, operands, symbol }: Extra): void {
    if (operands === 1) {
      if (selected !== null) play({ operator: name, operand: selected });
    } else if (symbol) {
      pickOperator({ plain: name, unicode: symbol, allowed: true });
    } else {
      awaitSecond({ name, question: (first) => t().play.pickJoined(first) });
    }
  }
  function askHint(): void {
    if (mode.clock || busy || hint.status === "running" || hint.result?.last) return;
    session.countHint();
    setChoice({ ...choice, hintStage: (choice.hintStage ?? 0) + 1 });
  }

  useShortcuts((key) => {
    const operator = operators.find((each) => each.plain === key);
    const extra = extras.find((each) => each.name === EXTRA_KEYS[key]);
    if (operator) pickOperator(operator);
    else if (extra) pickExtra(extra);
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

  const first = position.cards.find((card) => card.id === selected)?.label;
  const guide = !first
    ? words.pickCard
    : choice.operator
      ? choice.operator.question(first)
      : words.pickOperator;
  const told = hint.result?.message ?? (choice.card === undefined ? position.fault : null);
  const nearest = position.points > 0 ? position.answer?.value : undefined;
  const values = position.cards.map((card) => card.label);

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
        {outcome?.end === "miscalled" && mode.miscall && <p>{words.miscall(mode.miscall)}</p>}
        <Progress call={busy && loadingCore.value ? session.table : hint} />
      </div>
      <div class="controls">
        {typing ? (
          <TypedLine
            {...{ line, operators, extras }}
            numbers={values}
            onChange={setLine}
            onEnter={(typed) => play({ line: typed })}
            onLeave={() => setTyping(false)}
          />
        ) : (
          <OperatorKeys
            {...{ operators, extras }}
            chosen={choice.operator?.name}
            onOperator={pickOperator}
            onExtra={pickExtra}
          />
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
