// Calls the marking module, which is fetched when it is first needed. One worker serves every call,
// so the module keeps what it has read until a call is stopped or crashes.
import type { Functions } from "#marking";
import wasmUrl from "../../generated/marking.wasm?url";
import type { Answer, Job } from "./worker";
import MarkingWorker from "./worker?worker&inline";

/** A function that reports takes the listener as its last parameter. */
type Values<F> = F extends (...all: [...infer Rest, (report: infer R) => void]) => unknown
  ? [values: Rest, onReport: (report: R) => void]
  : F extends (...all: infer All) => unknown
    ? [values: All]
    : never;

export interface MarkingCall<Result> {
  /** Rejects if the module crashes, and with an `AbortError` if any call is stopped first. */
  result: Promise<Result>;
  stop: () => void;
}

interface Pending {
  resolve: (result: unknown) => void;
  reject: (error: unknown) => void;
  onReport?: (report: unknown) => void;
}

let compiled: Promise<WebAssembly.Module> | undefined;
let worker: Worker | undefined;
let lastId = 0;
const pending = new Map<number, Pending>();

async function compile(): Promise<WebAssembly.Module> {
  try {
    return await WebAssembly.compile(await (await fetch(wasmUrl)).arrayBuffer());
  } catch (error) {
    compiled = undefined; // the next call tries again
    throw error;
  }
}

function abandonAll(error: unknown): void {
  worker?.terminate();
  worker = undefined;
  for (const call of pending.values()) call.reject(error);
  pending.clear();
}

function receive({ data }: MessageEvent<Answer>): void {
  const call = pending.get(data.id);
  if ("report" in data) return call?.onReport?.(data.report);
  if ("crash" in data) return abandonAll(new Error(data.crash));
  pending.delete(data.id);
  call?.resolve(data.result);
}

function startWorker(): Worker {
  const started = new MarkingWorker();
  started.onmessage = receive;
  started.onerror = (event) => abandonAll(new Error(event.message));
  return started;
}

export function callMarking<Name extends keyof Functions>(
  name: Name,
  ...given: Values<Functions[Name]>
): MarkingCall<ReturnType<Functions[Name]>> {
  const [values, onReport] = given as unknown as [unknown[], Pending["onReport"]];
  const id = ++lastId;
  const result = new Promise((resolve, reject) => pending.set(id, { resolve, reject, onReport }));
  (compiled ??= compile())
    .then((wasm) => {
      if (!pending.has(id)) return;
      worker ??= startWorker();
      worker.postMessage({ id, wasm, name, values, reports: !!onReport } satisfies Job);
    })
    .catch(abandonAll);
  return {
    result: result as Promise<ReturnType<Functions[Name]>>,
    stop: () => {
      if (pending.has(id)) abandonAll(new DOMException("stopped", "AbortError"));
    },
  };
}
