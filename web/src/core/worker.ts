// Runs the core off the page's thread, one call at a time.
import createCore, { type Core } from "#core";
import type { Language, Method, Reply, Report, Request, Result } from "#core";

export interface Job<M extends Method> {
  wasm: WebAssembly.Module;
  method: M;
  request: Request<M>;
  language: Language;
}
export type Answer<M extends Method> = Reply<M> | Report<Result<M>> | { crash: string };

let core: Promise<Core> | undefined;

function send(answer: Answer<Method>): void {
  postMessage(answer);
}

function start(wasm: WebAssembly.Module): Promise<Core> {
  return new Promise((resolve, reject) => {
    createCore({
      instantiateWasm: (imports, done) => {
        WebAssembly.instantiate(wasm, imports).then(done, reject);
      },
    }).then(resolve, reject);
  });
}

onmessage = async ({ data }: MessageEvent<Job<Method>>) => {
  try {
    core ??= start(data.wasm);
    send((await core).call(data.method, data.request, data.language, send));
  } catch (error) {
    send({ crash: String(error) });
  }
};
