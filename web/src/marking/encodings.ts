// Text that is not UTF-8 does not say what it is. The teacher chooses, by how each reading looks.

export const ENCODINGS = [
  "utf-8",
  "gb18030",
  "big5",
  "shift_jis",
  "euc-kr",
  "windows-1252",
  "windows-1250",
  "windows-1251",
  "windows-1253",
  "windows-1254",
  "windows-1255",
  "windows-1256",
] as const;
export type Encoding = (typeof ENCODINGS)[number];

const WORDS_IN_SAMPLE = 5;

/** The marking module reads UTF-8, and what has a byte order mark. */
export function asUtf8(bytes: Uint8Array, encoding: Encoding = "utf-8"): Uint8Array {
  if (encoding === "utf-8") return bytes;
  return new TextEncoder().encode(new TextDecoder(encoding).decode(bytes));
}

/** Each encoding that the bytes can be in, with the first cells in which encodings differ. */
export function possibleEncodings(bytes: Uint8Array): { encoding: Encoding; sample: string }[] {
  return ENCODINGS.flatMap((encoding) => {
    try {
      const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
      const cells = new Set<string>();
      for (const [cell] of text.matchAll(/[^,;\t\r\n"]{1,24}/g)) {
        if (/[^ -~]/.test(cell)) cells.add(cell);
        if (cells.size === WORDS_IN_SAMPLE) break;
      }
      return [{ encoding, sample: [...cells].join(", ") }];
    } catch {
      return [];
    }
  });
}
