// Runs the marking module off the page's thread, one call after another.
import createMarking, { type Functions } from "#marking";
import { host } from "./worker-host";

export interface Job {
  id: number;
  wasm: WebAssembly.Module;
  name: keyof Functions;
  values: unknown[];
  reports: boolean;
}
type Outcome = { result: unknown } | { report: unknown } | { crash: string };
export type Answer = Outcome & { id: number };

let marking: Promise<Functions> | undefined;

function start(wasm: WebAssembly.Module): Promise<Functions> {
  return new Promise((resolve, reject) => {
    createMarking({
      ...host,
      instantiateWasm: (imports, done) => {
        WebAssembly.instantiate(wasm, imports).then(done, reject);
      },
    }).then(resolve, reject);
  });
}

onmessage = async ({ data: { id, wasm, name, values, reports } }: MessageEvent<Job>) => {
  const send = (outcome: Outcome): void => postMessage({ id, ...outcome } satisfies Answer);
  try {
    marking ??= start(wasm);
    const functions = (await marking) as Record<Job["name"], (...given: unknown[]) => unknown>;
    if (reports) values.push((report: unknown) => send({ report }));
    send({ result: functions[name](...values) });
  } catch (error) {
    send({ crash: String(error) });
  }
};
