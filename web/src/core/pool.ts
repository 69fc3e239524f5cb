// Gives each call a worker to itself. The core keeps no state, so ending a worker stops its search
// and loses nothing else; that needs no SharedArrayBuffer, and so no special headers.
import { signal } from "@preact/signals";
import type { Language, Method, Request } from "#core";
import wasmUrl from "../../generated/make24.wasm?url";
import type { Answer, Job } from "./worker";
import CoreWorker from "./worker?worker&inline";

/** A call that is no longer wanted gets this long to end, which is cheaper than a new worker. */
const GRACE_MS = 150;
/** WebAssembly memory never shrinks, so a worker that ran for longer is not used again. */
const LONG_CALL_MS = 2000;

async function compile(): Promise<WebAssembly.Module> {
  const response = await fetch(wasmUrl);
  return response.headers.get("content-type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

const compiled = compile();
const idle: Worker[] = [];

/** Until it is false, every call waits. */
export const loadingCore = signal(true);
compiled.then(
  () => (loadingCore.value = false),
  () => (loadingCore.value = false), // each call reports the failure
);

/** Starts a call, and returns the function that stops it. */
export function start<M extends Method>(
  method: M,
  request: Request<M>,
  language: Language,
  listen: (answer: Answer<M>) => void,
): () => void {
  const worker = idle.pop() ?? new CoreWorker();
  const began = performance.now();
  let state: "running" | "unwanted" | "ended" = "running";

  function receive(answer: Answer<M>): void {
    if (state === "ended") return;
    const wanted = state === "running";
    if (!("done" in answer || "partial" in answer)) {
      state = "ended";
      if ("crash" in answer || performance.now() - began > LONG_CALL_MS) worker.terminate();
      else idle.push(worker);
    }
    if (wanted) listen(answer);
  }

  worker.onmessage = ({ data }: MessageEvent<Answer<M>>) => receive(data);
  worker.onerror = (event) => receive({ crash: event.message });
  const sent = compiled
    .then((wasm) => worker.postMessage({ wasm, method, request, language } satisfies Job<M>))
    .catch((error: unknown) => receive({ crash: String(error) }));

  function end(): void {
    if (state === "ended") return;
    state = "ended";
    worker.terminate();
  }
  return () => {
    if (state !== "running") return;
    state = "unwanted";
    void sent.then(() => setTimeout(end, GRACE_MS));
  };
}
