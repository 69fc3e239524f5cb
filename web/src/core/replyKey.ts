import type { Language, Method } from "#core";

/** What a recorded reply is filed under. One that has no words is filed with no language. */
export function replyKey(method: Method, request: object, language?: Language): string {
  return JSON.stringify([method, request, language]);
}
