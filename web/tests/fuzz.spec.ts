// Damaged links and stores, read in Node by the app's own code and by the core.
import assert from "node:assert/strict";
import { expect, test } from "@playwright/test";
import * as v from "valibot";
import type { Method, Request } from "#core";
import { href, type Params, readLink } from "../src/app/link";
import { Settings } from "../src/app/settings";
import { stored, storeTrouble } from "../src/app/store";
import { ClassGame } from "../src/class/game";
import { readGameLink } from "../src/play/gameLink";
import { Progress } from "../src/play/progress";
import { Statistics } from "../src/play/statistics";
import { printable } from "../src/ui/printable";
import { core } from "./core";
import { tryMutations } from "./mutate";

const LINKS = [
  "#/play?v=1&hand=3+3+8+8+-%3E+24&mode=practice&values=whole",
  "#/play?v=1&mode=sprint&seed=12345&deck=1-6x3%2C7-10x4&size=3-4",
  "#/play?mode=countdown&targets=101-999",
  "#/check?v=1&answer=4%5E%E2%88%9A4%2F.4%2B4%21&hand=4+4+4+4&rules=four-fours&target=64",
  "#/check?v=1&answer=8%2F%283-8%2F3%29&hand=3+3+8+8&allow=power%2Csqrt&max-step=1000",
  "#/solve?v=1&hand=A+J+-2+8%2F3&faces=10&ops=%2B-*&use=some&keep-order=on&target=1%2F3",
  "#/",
];
const LINK_PIECES = `% %00 %E2%80%AE %1B %FF %ED%A0%80 & = ? # / + - . %2C 0 99999999999999999999
  &v=2 &v= &__proto__=1 &constructor= &mode=daily &mode= &seed= &hand= &rules=krypto &rules=year
  &allow=all &copies=0 &large=9 &target= &size= &deck=`.split(/\s+/);

/** The core must answer, or else say in one safe line what is wrong. */
function accepts<M extends Method>(method: M, request: Request<M>): boolean {
  const reply = core.call(method, request, "en", undefined);
  if ("error" in reply) assert(reply.error !== "" && printable(reply.error) === reply.error);
  return "result" in reply;
}

/** Follows a link for as long as the page would replace it. */
function settle(params: Params, games: Progress[]): Params | undefined {
  for (let replaced = 0; ; replaced++) {
    const { mode, better, fault } = readGameLink(params, games);
    if (fault) return undefined;
    if (!better) return (assert(mode), params);
    assert(replaced < 3, "the link is replaced without end");
    params = readLink(href("play", better)).params;
  }
}

/** Asks what the page would, short of the calls that search. */
function opens(page: string, params: Params): boolean {
  const settled = page === "play" ? settle(params, []) : params;
  if (!settled) return false;
  const { hand, answer = "", mode: _mode, seed: _seed, day: _day, ...options } = settled;
  if (!accepts("game", { options })) return false;
  if (page === "check") return accepts("check", { puzzle: hand ?? "", answer, options });
  if (page === "solve") return accepts("cards", { cards: hand?.split(" ") ?? [], options });
  return page === "play" && (hand === undefined || accepts("puzzle", { puzzle: hand, options }));
}

test("any link opens or is refused in words, and reads back as it is written", () => {
  const outcomes = tryMutations(LINKS, LINK_PIECES, (fragment) => {
    const { page, params, known } = readLink(fragment);
    assert.deepEqual(readLink(href(page, params)), { page, params, version: "1", known: true });
    // Any text can be a value, but for half of a surrogate pair.
    const answer = fragment.replace(/\p{Surrogate}/gu, "");
    assert.equal(readLink(href("check", { answer })).params.answer, answer);
    return !known ? "newer" : opens(page, params) ? "opened" : "refused";
  });
  expect(outcomes).toEqual(["newer", "opened", "refused"]);
});

const PUZZLE = { cards: ["4", "6"], target: "24", text: "4 6 -> 24" };
const CLOCK = { milliseconds: 1500, hints: 1 };
const STORES: [v.GenericSchema, unknown][] = [
  [Settings, { language: "zh", theme: "dark" }],
  [
    Statistics,
    { played: 5, solved: 4, fastest: 3, best: { sprint: 2 }, daily: { day: "2026", streak: 9 } },
  ],
  [
    v.array(Progress),
    [
      {
        ...{ link: LINKS[0], mode: "practice", started: false, round: 0, ...CLOCK },
        outcomes: [{ puzzle: PUZZLE, end: "solved", answer: "4 × 6", points: 1, ...CLOCK }],
        moves: [{ left: 0, operator: "+", right: 1 }, { undo: true }, { line: "3*4" }],
      },
    ],
  ],
  [
    ClassGame,
    {
      ...{ names: ["Ada"], options: {}, seconds: 60, at: 0, paused: false, over: false },
      rounds: [
        { puzzle: PUZZLE, declarations: [{ player: 0, value: "24" }], revealed: true, ...CLOCK },
      ],
    },
  ],
];
const STORE_PIECES = '{ } [ ] " , : - . \\ null 1e999 9007199254740993 "__proto__": ?'.split(" ");

/** Reads `text` as the app does on starting, and then saves. */
function reopen(schema: v.GenericSchema, text: string): [unknown, Map<string, string>] {
  const kept = new Map([["make24.x", text]]);
  const value = {
    getItem: (key: string) => kept.get(key) ?? null,
    setItem: (key: string, item: string) => kept.set(key, item),
    removeItem: (key: string) => kept.delete(key),
  };
  Object.defineProperty(globalThis, "localStorage", { value, configurable: true });
  storeTrouble.value = null;
  const store = stored("x", schema, undefined);
  store.update((data) => data);
  return [store.value, kept];
}

test("any store is read whole, or is kept aside with a notice", () => {
  const seeds = STORES.map(([, data]) => JSON.stringify({ version: 1, data }));
  seeds.push('{"version":2,"data":0}');
  const outcomes = tryMutations(seeds, STORE_PIECES, (text) => {
    for (const [schema] of STORES) {
      const [data, kept] = reopen(schema, text);
      if (storeTrouble.value === null) {
        assert.equal(
          JSON.stringify(reopen(schema, kept.get("make24.x") ?? "")[0]),
          JSON.stringify(data),
        );
        if (Array.isArray(data)) settle({}, data as Progress[]);
        return "read";
      }
      assert.equal(data, undefined);
      assert.equal(
        kept.get(storeTrouble.value === "newer" ? "make24.x" : "make24.x.damaged"),
        text,
      );
    }
    return storeTrouble.value ?? "";
  });
  expect(outcomes).toEqual(["damaged", "newer", "read"]);
});
