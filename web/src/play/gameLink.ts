// Reads a game from a link, and completes a link that does not name one.
import { type Params, readLink } from "../app/link";
import { type Mode, MODES, randomSeed } from "./modes";
import { OPENING_LEVEL, OPENING_SEEDS } from "./openings";
import type { Progress } from "./progress";

export interface GameLink {
  mode?: Mode;
  /** What to put in the link's place. */
  better?: Params;
  /** The parameter that cannot be read. */
  fault?: "mode" | "seed";
}

/** The last game of a mode, or of any. */
function resume(name: string | undefined, games: Progress[]): Params {
  const last = games.find((game) => name === undefined || game.mode === name);
  const mode = name ?? last?.mode ?? "practice";
  if (mode === "daily") return { mode };
  const { params } = readLink(last?.link ?? "");
  if ((params.seed ?? params.hand) !== undefined) return { ...params, mode };
  if (mode !== "practice") return { mode, seed: randomSeed() };
  const opening = OPENING_SEEDS[Math.floor(Math.random() * OPENING_SEEDS.length)];
  return { mode, seed: opening ?? randomSeed(), level: OPENING_LEVEL };
}

function completed(params: Params, games: Progress[]): Params | undefined {
  const { mode, ...rest } = params;
  const isBare = Object.keys(rest).length === 0;
  // The Daily's link needs no day. Without one, it stays right from one day to the next.
  if (mode === "daily") return isBare || params.day !== undefined ? undefined : { mode };
  if (isBare) return resume(mode, games);
  if (mode === undefined) return { ...params, mode: "practice" };
  return (params.seed ?? params.hand) === undefined ? { ...params, seed: randomSeed() } : undefined;
}

/** `games` are those that were played, the latest first. */
export function readGameLink(params: Params, games: Progress[]): GameLink {
  const mode = MODES.find((each) => each.name === params.mode);
  if (!mode && params.mode !== undefined) return { fault: "mode" };
  const better = completed(params, games);
  if (better) return { mode, better };
  return /^\d{1,15}$/.test(params.seed ?? "0") ? { mode } : { mode, fault: "seed" };
}
