import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Game } from "#core";
import { href, type Params } from "../app/link";
import { replaceParams } from "../app/location";
import { useCore } from "../core/useCore";
import { sentence, t } from "../i18n";
import { randomSeed } from "../play/modes";
import { TextField } from "../ui/fields";
import { Action } from "../ui/Icon";
import { Progress } from "../ui/Progress";
import { RuleChips, RulesButton } from "../ui/Rules";
import { Share } from "../ui/Share";
import { CardInputs } from "./CardInputs";
import { SolutionList } from "./SolutionList";
import { TargetMap } from "./TargetMap";

function firstHand(game: Game | undefined): string {
  if (game?.onlyHand) return game.onlyHand.join(" ");
  if (game?.everyTarget) return Array.from(String(new Date().getFullYear())).join(" ");
  return "4 6 7 9";
}

export function SolvePage({ params }: { params: Params }): JSX.Element {
  // One space stands between cards, so that an empty input keeps its place.
  const { hand: given, distinct = "essential", targets = "", pick, ...options } = params;
  const { target, ...rules } = options;
  const game = useCore("game", { options });
  const hand = given ?? firstHand(game.fresh ? game.result : undefined);
  const cards = hand.split(" ");
  const words = t().solve;
  const change = (next: Partial<Params>): void => replaceParams({ ...params, hand, ...next });

  const checked = useCore(
    "cards",
    game.error || (!game.fresh && given === undefined) ? null : { cards, options: rules },
  );
  const faults = checked.result ?? [];
  const fault = faults.find((each, place) => each && cards[place]);
  const [anyway, setAnyway] = useState(false);
  const ready = checked.fresh && !game.error && !cards.includes("") && (anyway || !fault);

  // A preset that is given with no hand deals one of its own size, unless it has a usual hand.
  const everyTarget = game.result?.everyTarget === true;
  const isNewGame =
    given === undefined &&
    rules.rules !== undefined &&
    game.fresh &&
    !game.error &&
    !game.result?.ofDigits;
  const [ownSeed] = useState(randomSeed);
  const [asked, setSeed] = useState<string>();
  const seed = asked ?? (isNewGame ? ownSeed : undefined);
  const dealing = useCore(
    "deal",
    seed
      ? {
          options: {
            ...options,
            seed,
            any: "on",
            ...(!isNewGame && { size: String(cards.length) }),
          },
        }
      : null,
  );
  const dealt = dealing.fresh ? dealing.result?.[0] : undefined;
  useLayoutEffect(() => {
    if (!dealt) return;
    setSeed(undefined);
    const drawn = !everyTarget && dealt.target !== game.result?.target;
    change({ hand: dealt.cards.join(" "), ...(drawn && { target: dealt.target }) });
  }, [dealt]);
  useLayoutEffect(() => setSeed(undefined), [JSON.stringify(params)]);

  return (
    <>
      <section class="table cards desk">
        <CardInputs
          {...{ cards, faults }}
          ofDigits={game.result?.ofDigits ?? false}
          most={game.result?.largestHand ?? cards.length}
          onChange={(next) => change({ hand: next.join(" ") })}
        />
        <div class="puzzle-fields">
          <TextField
            label={t().target}
            value={target ?? ""}
            placeholder={everyTarget ? words.all : game.result?.target}
            onChange={(text) => change({ target: text || undefined })}
          />
          <Action icon="shuffle" label={t().deal} onClick={() => setSeed(randomSeed())} />
          <RulesButton
            options={rules}
            without={["target", "targets", "size", "large"]}
            onChange={(next) =>
              replaceParams({
                ...next,
                distinct,
                ...(next.rules === rules.rules && { hand, target, pick, targets: params.targets }),
              })
            }
          />
          <Share fragment={href("solve", { ...params, hand })} />
        </div>
        <RuleChips options={rules} />
        <Progress call={game.error ? game : checked.error ? checked : dealing} />
        {fault && (
          <p class="fault" role="alert">
            {sentence(fault)}
          </p>
        )}
      </section>
      {ready ? (
        <div class="columns">
          {!everyTarget && (
            <SolutionList
              {...{ hand, options, distinct }}
              onDistinct={(next) => change({ distinct: next })}
            />
          )}
          <TargetMap
            {...{ hand, rules, everyTarget }}
            pick={pick ?? game.result?.target}
            range={targets}
            onRange={(next) => change({ targets: next || undefined })}
            onPick={(next) => change({ pick: next })}
          />
        </div>
      ) : (
        checked.fresh && (
          <div class="stack prompt">
            <p class="aside">{fault ? words.widen : words.enter}</p>
            {fault && !anyway && <button onClick={() => setAnyway(true)}>{words.anyway}</button>}
          </div>
        )
      )}
    </>
  );
}
