// How the marking module is loaded. ../marking.d.ts lists what it can do.
import type { Functions } from "../marking";

export type { Functions };

/** What the module needs of the script that loads it. batch/bytes/zip.hpp describes both. */
export interface Host {
  unzipXml: (bytes: Uint8Array, mostBytes: number) => [string, Uint8Array][] | "too large" | null;
  zip: (members: Record<string, Uint8Array>) => Uint8Array;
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
