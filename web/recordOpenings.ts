// Asks the core, as the app is built, all that a newcomer's page asks up to their first step. So
// they can play while the core downloads, and no rule is written a second time.
import type { Core, Method, Request, Result } from "#core";
import { replyKey } from "./src/core/replyKey.ts";
import { OPENING_LEVEL, OPENING_SEEDS } from "./src/play/openings.ts";

export function recordOpenings(core: Core): Record<string, unknown> {
  const replies: Record<string, unknown> = {};

  function record<M extends Method>(method: M, request: Request<M>): Result<M> {
    const en = core.call(method, request, "en", undefined);
    const zh = core.call(method, request, "zh", undefined);
    if ("error" in en) throw new Error(en.error);
    if (JSON.stringify(en) === JSON.stringify(zh)) {
      replies[replyKey(method, request)] = en;
    } else {
      replies[replyKey(method, request, "en")] = en;
      replies[replyKey(method, request, "zh")] = zh;
    }
    return en.result;
  }

  const options = {};
  const { operators } = record("game", { options });
  const hands = OPENING_SEEDS.flatMap((seed) =>
    record("deal", { options: { level: OPENING_LEVEL, seed } }),
  );
  for (const { text: puzzle } of hands) {
    const ids = record("play", { puzzle, moves: [], options }).cards.map((card) => card.id);
    for (const left of ids) {
      for (const right of ids.filter((id) => id !== left)) {
        for (const { plain: operator } of operators) {
          record("play", { puzzle, moves: [{ left, operator, right }], options });
        }
      }
    }
  }
  return replies;
}
