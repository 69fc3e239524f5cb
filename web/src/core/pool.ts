// Gives each call a worker to itself. The core keeps no state, so ending a worker stops its search
// and loses nothing else; that needs no SharedArrayBuffer, and so no special headers.
import { signal } from "@preact/signals";
import type { Language, Method, Request } from "#core";
import wasmUrl from "../../generated/make24.wasm?url";
import type { Answer, Job } from "./worker";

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

const idle: Worker[] = [];

/** The workers' script comes beside the core, so that the first hand waits for neither. */
async function loadWorkers(): Promise<new () => Worker> {
  const { default: CoreWorker } = await import("./worker?worker&inline");
  idle.push(new CoreWorker());
  return CoreWorker;
}

const loaded = Promise.all([compile(), loadWorkers()]);

/** Until it is false, every call waits. If loading fails, each call says so. */
export const loadingCore = signal(true);
void Promise.allSettled([loaded]).then(() => (loadingCore.value = false));

/** Starts a call, and returns the function that stops it. */
export function start<M extends Method>(
  method: M,
  request: Request<M>,
  language: Language,
  listen: (answer: Answer<M>) => void,
): () => void {
  let worker: Worker | undefined;
  let began = 0;
  let state: "running" | "unwanted" | "ended" = "running";

  function receive(answer: Answer<M>): void {
    if (state === "ended") return;
    const wanted = state === "running";
    if (!("done" in answer || "partial" in answer)) {
      state = "ended";
      if ("crash" in answer || performance.now() - began > LONG_CALL_MS) worker?.terminate();
      else if (worker) idle.push(worker);
    }
    if (wanted) listen(answer);
  }

  loaded
    .then(([wasm, CoreWorker]) => {
      if (state !== "running") return;
      began = performance.now();
      worker = idle.pop() ?? new CoreWorker();
      worker.onmessage = ({ data }: MessageEvent<Answer<M>>) => receive(data);
      worker.onerror = (event) => receive({ crash: event.message });
      worker.postMessage({ wasm, method, request, language } satisfies Job<M>);
    })
    .catch((error: unknown) => receive({ crash: String(error) }));

  function end(): void {
    if (state === "ended") return;
    state = "ended";
    worker?.terminate();
  }
  return () => {
    if (state !== "running") return;
    state = "unwanted";
    setTimeout(end, GRACE_MS);
  };
}
