// Seeded damage to texts. MAKE24_FUZZ_SECONDS makes a run long, and MAKE24_FUZZ_SEED another.
import { test } from "@playwright/test";

const USUAL_INPUTS = 1500;
const SECONDS = Number(process.env.MAKE24_FUZZ_SECONDS ?? 0);

function mutator(seeds: string[], pieces: string[]): () => string {
  let state = Number(process.env.MAKE24_FUZZ_SEED ?? 24);
  const below = (bound: number): number => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
  const pick = (texts: string[]): string => texts[below(texts.length)] ?? "";
  const insertions = [
    () => "",
    () => pick(pieces),
    () => pick(pieces).repeat(below(30)),
    () => String(below(10)),
    () => String.fromCharCode(below(below(2) ? 128 : 65536)),
    () => pick(seeds).slice(below(60)).slice(0, below(30)),
  ];
  return () => {
    let text = pick(seeds);
    for (let edits = 1 + below(1 + below(5)); edits > 0; edits--) {
      const at = below(text.length + 1);
      const insertion = insertions[below(insertions.length)]?.() ?? "";
      text = text.slice(0, at) + insertion + text.slice(at + below(2) * below(8));
    }
    return text;
  };
}

/** `check` throws if a property fails, and otherwise names the outcome. Gives those that came. */
export function tryMutations(
  seeds: string[],
  pieces: string[],
  check: (text: string) => string,
): string[] {
  test.setTimeout(0);
  const next = mutator(seeds, pieces);
  const end = Date.now() + 1000 * SECONDS;
  const outcomes: Record<string, number> = {};
  let inputs = 0;
  for (; inputs < USUAL_INPUTS || Date.now() < end; inputs++) {
    const text = seeds[inputs] ?? next();
    try {
      const outcome = check(text);
      outcomes[outcome] = (outcomes[outcome] ?? 0) + 1;
    } catch (cause) {
      throw new Error(`with ${JSON.stringify(text)}`, { cause });
    }
  }
  if (SECONDS > 0) console.log(`${test.info().title}: ${inputs} inputs`, outcomes);
  return Object.keys(outcomes).sort();
}
