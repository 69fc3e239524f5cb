// The module, loaded in Node as any program would load it.
import createCore, { type Language, type Method, type Request, type Result } from "#core";

export const core = await createCore();

export function ask<M extends Method>(
  method: M,
  request: Request<M>,
  language: Language = "en",
): Result<M> {
  const reply = core.call(method, request, language, undefined);
  if ("error" in reply) throw new Error(reply.error);
  return reply.result;
}

export function solutionOf(puzzle: string, options = {}): string {
  return (
    ask("solve", { puzzle, options: { ...options, first: "on" } }).solutions[0]?.plain ??
    "no solution"
  );
}
