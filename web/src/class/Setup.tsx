// Who plays, on which hands and on what clock. The link holds all of it but the names.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { href, type Params } from "../app/link";
import { replaceParams } from "../app/location";
import { Hand } from "../cards/CardFace";
import { useCore } from "../core/useCore";
import { labelOf, t } from "../i18n";
import { randomSeed } from "../play/modes";
import { BadLink } from "../ui/BadLink";
import { Select, TextField, VERBATIM } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { KeyRows } from "../ui/KeyRows";
import { Notes, Progress } from "../ui/Progress";
import { RuleChips, RulesButton } from "../ui/Rules";
import { classGame, classNames, startGame } from "./game";
import { words } from "./labels";
import { readNames } from "./names";

const USUAL_ROUNDS = "10";
const CLOCKS = ["0", "15", "30", "45", "60", "90", "120", "180", "300"];
const LONGEST_CLOCK = 3600;

const teams = (count: number): string => words().teams.slice(0, count).join("\n");

function clockName(text: string): string {
  const seconds = Number(text);
  if (seconds === 0) return words().noClock;
  return seconds % 60 === 0 ? words().minutes(seconds / 60) : words().seconds(seconds);
}

export function Setup({ params }: { params: Params }): JSX.Element {
  const { code, rounds, seconds = "60", level, seed, ...rules } = params;
  const change = (next: Partial<Params>): void => replaceParams({ ...params, ...next });
  const list = classNames.value ?? teams(2);
  const { names, fault } = readNames(list);

  const [ownSeed] = useState(randomSeed);
  const game = useCore("game", { options: rules });
  const dealing = { ...rules, ...(level && { level }), seed: seed ?? ownSeed };
  const controls = { rounds: words().rounds };
  const dealt = useCore(
    "classHands",
    code === undefined ? { rounds: rounds ?? USUAL_ROUNDS, options: dealing, controls } : null,
  );
  const sheet = useCore("worksheetHands", code?.trim() ? { code, options: {} } : null);
  const source = code === undefined ? dealt : sheet;
  const puzzles = source.fresh ? (dealt.result ?? sheet.result?.puzzles) : undefined;
  const options = sheet.result?.options ?? rules;

  if (!/^\d+$/.test(seconds) || Number(seconds) > LONGEST_CLOCK) {
    return <BadLink reason={words().badClock(seconds, LONGEST_CLOCK)} />;
  }
  const screen = href("class", { ...params, screen: "on" });
  const old = classGame.value?.over === false ? classGame.value : undefined;

  function start(): void {
    if (!puzzles) return;
    startGame({ names, options, seconds: Number(seconds) || null }, puzzles);
    location.hash = screen;
  }

  return (
    <>
      <section class="table cards banner">
        <div class="intro">
          <Hand look="cards" cards={["3", "3", "8", "8"]} />
          <div>
            <h2>{words().title}</h2>
            <p>{words().intro}</p>
          </div>
        </div>
      </section>
      <div class="columns">
        <Players {...{ list, fault }} count={names.length} />
        <section class="sheet stack">
          <h2>{words().hands}</h2>
          <div class="toggles sources" role="group" aria-label={words().hands}>
            <button aria-pressed={code === undefined} onClick={() => change({ code: undefined })}>
              {words().sources.dealt}
            </button>
            <button aria-pressed={code !== undefined} onClick={() => change({ code: code ?? "" })}>
              {words().sources.worksheet}
            </button>
          </div>
          <div class="rule-fields">
            {code === undefined ? (
              <>
                <TextField
                  label={words().rounds}
                  value={rounds ?? ""}
                  placeholder={USUAL_ROUNDS}
                  onChange={(text) => change({ rounds: text || undefined })}
                />
                <Select
                  label={t().play.level}
                  value={level ?? "all"}
                  choices={["all", ...(game.result?.levels ?? [])]}
                  name={(each) => labelOf(t().levels, each)}
                  onChange={(next) => change({ level: next === "all" ? undefined : next })}
                />
              </>
            ) : (
              <TextField
                label={words().code}
                value={code}
                onChange={(text) => change({ code: text })}
              />
            )}
            <Select
              label={words().clock}
              value={seconds}
              choices={CLOCKS.includes(seconds) ? CLOCKS : [...CLOCKS, seconds]}
              name={clockName}
              onChange={(next) => change({ seconds: next })}
            />
            {code === undefined && (
              <div class="field">
                <RulesButton
                  options={rules}
                  without={[]}
                  onChange={(next) => replaceParams({ ...next, rounds, seconds, level, seed })}
                />
              </div>
            )}
          </div>
          {sheet.fresh && sheet.result && (
            <p role="status">
              {words().fromSheet(
                sheet.result.puzzles.length,
                sheet.result.version,
                sheet.result.versions,
              )}
            </p>
          )}
          {(code === undefined || puzzles) && <RuleChips options={options} />}
          <Progress call={source} />
          <Notes call={source} />
          <div class="stack begin">
            {old && (
              <>
                <p>{words().underway(old.at + 1, old.rounds.length)}</p>
                <a class="button primary" href={screen}>
                  {words().resume}
                </a>
              </>
            )}
            <button
              class={old ? "" : "primary"}
              disabled={!puzzles || fault !== undefined}
              onClick={start}
            >
              {old ? words().startAnew : words().start}
            </button>
          </div>
        </section>
      </div>
      <dl class="keys aside" aria-label={words().keys}>
        <KeyRows keys={words().keyHelp} />
      </dl>
    </>
  );
}

function Players(props: { list: string; count: number; fault?: string }): JSX.Element {
  const { list, count, fault } = props;
  const setList = (text: string): void => classNames.update(() => text);
  return (
    <section class="sheet stack">
      <h2>{words().players}</h2>
      <label class="field">
        <span>{words().names}</span>
        <textarea
          {...VERBATIM}
          rows={5}
          value={list}
          placeholder={words().nobody}
          aria-invalid={fault !== undefined}
          onInput={(event) => setList(event.currentTarget.value)}
        />
      </label>
      {fault && (
        <p class="fault" role="alert">
          {fault}
        </p>
      )}
      {/* These would overwrite a list of pupils, so they are offered only in place of teams. */}
      {list.trim() === teams(count) && (
        <div class="toggles quick" role="group" aria-label={words().quickTeams}>
          {[2, 3, 4, 6].map((each) => (
            <button key={each} aria-pressed={each === count} onClick={() => setList(teams(each))}>
              {words().teamCount(each)}
            </button>
          ))}
        </div>
      )}
      <p class="row aside">
        <Icon name="lock" />
        {words().privacy}
      </p>
    </section>
  );
}
