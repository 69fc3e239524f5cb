import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import type { Options, Puzzle } from "#core";
import { en } from "../src/i18n/en";
import { ask, core } from "./core";

interface Case {
  answer: string | object;
  cards: (number | string)[];
  target: number | string;
  flags?: string[];
  verdict: string;
}

function optionsOf(flags: string[]): Options {
  const each = ` ${flags.join(" ")}`.split(" --").slice(1);
  return Object.fromEntries(
    each.map((flag) => {
      const [name = "", ...value] = flag.split(/[ =]/);
      return [name, value.join(" ") || "on"];
    }),
  );
}

const folder = new URL("../../tests/cases/", import.meta.url);

test("every language case gets its verdict", () => {
  const cases = readdirSync(folder)
    .filter((name) => name.endsWith(".jsonl"))
    .flatMap((name) => readFileSync(new URL(name, folder), "utf8").split("\n").filter(Boolean))
    // A card may be too large for a JavaScript number.
    .map((line) =>
      line.replace(/"(?:\\.|[^"\\])*"|(\d{16,})/g, (all, big) => (big ? `"${all}"` : all)),
    )
    .map((line) => JSON.parse(line) as Case);
  expect(cases.length).toBeGreaterThan(400);
  const wrong = cases.flatMap(({ answer, cards, target, flags = [], verdict }) => {
    const puzzle = `${cards.join(" ")} -> ${target}`;
    const given = ask("check", { puzzle, answer, options: optionsOf(flags) }).verdict;
    const agrees = verdict === "not correct" ? given !== "correct" : given === verdict;
    return agrees ? [] : [{ answer, verdict, given }];
  });
  expect(wrong).toEqual([]);
});

test("the map agrees with the solver and the judge", () => {
  const map = ask("targets", { puzzle: "3 3 8 8", options: { targets: "1-100" } });
  expect(map).toHaveLength(100);
  expect(map[23]).toMatchObject({ target: "24", fraction: true });
  for (const { target, solution, solvable } of map) {
    const puzzle = `3 3 8 8 -> ${target}`;
    expect(ask("solve", { puzzle, options: {} }).solvable).toBe(solvable);
    const answer = solution?.unicode ?? "no solution";
    expect(ask("check", { puzzle, answer, options: {} }).verdict).toBe("correct");
  }
});

test("a link gives the hands that it gave in 1.1.0", () => {
  const hands = (puzzles: Puzzle[]): string =>
    puzzles.map(({ cards }) => cards.join(" ")).join(", ");
  const dealt = (options: Options): string => hands(ask("deal", { options }));
  const levels = ["easy", "medium", "hard", "expert"].map((level) => dealt({ level, seed: "7" }));
  expect(levels).toEqual(["1 6 8 11", "1 8 8 9", "4 4 5 10", "5 10 10 13"]);
  expect(dealt({ any: "on", seed: "3" })).toBe("4 5 7 8");
  expect(dealt({ rules: "countdown", seed: "733" })).toBe("4 6 7 9 9 100");
  expect(hands(ask("classHands", { rounds: "3", options: { seed: "5" } }))).toBe(
    "2 2 4 10, 5 6 8 13, 2 8 8 13",
  );
  expect(hands(ask("daily", { day: "2026-12-31", options: {} }))).toBe(
    "6 7 11 12, 4 7 7 8, 2 4 4 6, 2 2 6 7, 1 6 11 12",
  );
});

test("a fault's place is cut between whole characters", () => {
  const { place } = ask("check", { puzzle: "1 2 3 4", answer: "１×２×３×５", options: {} });
  expect(place).toEqual({ before: "１×２×３×", at: "５", after: "" });
});

test("the deepest and longest expressions fit the stack", () => {
  const value = (answer: string): unknown =>
    ask("check", { puzzle: "", answer, options: {} }).expression?.value;
  expect(value(`${"(1+".repeat(250)}1${")".repeat(250)}`)).toBe("251");
  expect(value(`${"1+".repeat(9000)}1`)).toBe("9001");
});

test("bad input gets an error in the caller's language, and the core goes on", () => {
  const request = { options: { size: "0" } };
  expect(() => ask("deal", request)).toThrow(/^size must be/);
  expect(() => ask("deal", { ...request, controls: { size: "Cards" } })).toThrow(/^“Cards” must/);
  expect(() => ask("deal", request, "zh")).toThrow(/\p{Script=Han}/u);
  expect(() => ask("deal", { options: { threads: "8" } })).toThrow(/threads/);
  expect(() => ask("daily", { day: "2026-02-30", options: {} })).toThrow(/not a date/);
  expect(() => ask("targets", { puzzle: "1 2", options: { targets: "1-5000" } })).toThrow(/1,?000/);
  expect(ask("deal", { options: {} })).toHaveLength(1);
});

test("a replay ends at a move that names no card", () => {
  const moves = [
    { left: 0, operator: "+", right: 1 },
    { left: 0, operator: "+", right: 2 },
  ];
  const position = ask("play", { puzzle: "1 2 3 4", moves, options: {} });
  expect(position).toMatchObject({
    played: 1,
    newest: 4,
    fault: expect.stringContaining("not on the table"),
  });
});

test("a proof is reported before the closest value is looked for", () => {
  const reports: unknown[] = [];
  core.call("solve", { puzzle: "1 1 1 1", options: {} }, "en", (each) => reports.push(each));
  expect(reports).toMatchObject([{ partial: { solvable: false, closest: null } }]);
});

test("every setting, choice and level of the core has a label", () => {
  const { settings, levels, operators } = ask("game", { options: {} });
  const choices = settings
    .flatMap((each) => each.choices)
    .filter((each) => !/^o(n|ff)$/.test(each));
  const lacking = (names: string[], labels: object): string[] =>
    names.filter((name) => !(name in labels));
  expect([
    ...lacking(
      settings.map((each) => each.name),
      en.rules.names,
    ),
    ...lacking(choices, { ...en.rules.choices, ...en.rules.extras }),
    ...lacking(levels, en.levels),
    ...lacking(
      operators.map((each) => each.plain),
      en.operators,
    ),
  ]).toEqual([]);
});
