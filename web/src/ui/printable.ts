// Showing users their own text. The core does the same for what it quotes.

const STEERING = /[^\P{Cc}\t\n]|[\p{Bidi_Control}\u2028\u2029\u206a-\u206f]/gu;

/** Controls and direction marks are spelled out, so that they cannot reorder what is around them. */
export function printable(text: string): string {
  return text.replaceAll("\r\n", "\n").replace(STEERING, (character) => {
    const code = character.charCodeAt(0).toString(16);
    return character < "\x80" ? `\\x${code.padStart(2, "0")}` : `\\u${code.padStart(4, "0")}`;
  });
}
