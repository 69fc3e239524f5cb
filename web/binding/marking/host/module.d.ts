// How the marking module is loaded. ../marking.d.ts lists what it can do.
import type { Functions } from "../marking";

export type { Functions };

/** What the module needs of the script that loads it. */
export interface Host {
  /** batch/bytes/zip.hpp describes this and the next. */
  unzipXml: (bytes: Uint8Array, mostBytes: number) => [string, Uint8Array][] | "too large" | null;
  zip: (members: Record<string, Uint8Array>) => Uint8Array;
  /**
   * All of a document as `<name`, `=attribute` and then its value, `"text` and `>`. Each ends in
   * U+0000, which XML cannot hold. Null if the document is damaged or has a DOCTYPE.
   */
  xmlEvents: (bytes: Uint8Array) => string | null;
}

/** By default it loads `marking.wasm` from beside the module. */
export default function createMarking(
  settings: Host & {
    instantiateWasm?: (
      imports: WebAssembly.Imports,
      done: (instance: WebAssembly.Instance) => void,
    ) => void;
  },
): Promise<Functions>;
