// What the app remembers. A store that is blocked, damaged or from a newer app never stops play.
import { signal } from "@preact/signals";
import * as v from "valibot";

const VERSION = 1;
const Envelope = v.object({ version: v.number(), data: v.unknown() });

/** Why something could not be read or kept, for the app to say once. */
export const storeTrouble = signal<"blocked" | "damaged" | "newer" | null>(null);

export interface Stored<Data> {
  readonly value: Data;
  update: (change: (data: Data) => Data) => void;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function stored<Data>(
  name: string,
  schema: v.GenericSchema<unknown, Data>,
  initial: Data,
): Stored<Data> {
  const key = `make24.${name}`;
  const state = signal(initial);
  let inMemoryOnly = false;

  function withStore(use: (store: Storage) => void): void {
    if (inMemoryOnly) return;
    try {
      use(localStorage);
    } catch {
      inMemoryOnly = true;
      storeTrouble.value = "blocked";
    }
  }

  function load(store: Storage): void {
    const text = store.getItem(key);
    if (text === null) return;
    const envelope = v.safeParse(Envelope, parseJson(text));
    if (envelope.success && envelope.output.version > VERSION) {
      inMemoryOnly = true;
      storeTrouble.value = "newer";
      return;
    }
    const data = envelope.success ? v.safeParse(schema, envelope.output.data) : undefined;
    if (data?.success) {
      state.value = data.output;
    } else {
      store.setItem(`${key}.damaged`, text);
      store.removeItem(key);
      storeTrouble.value = "damaged";
    }
  }

  withStore(load);
  // Another window may show the same game, as a projector does beside a laptop.
  if (typeof window !== "undefined") {
    window.addEventListener("storage", (event) => event.key === key && withStore(load));
  }
  return {
    get value() {
      return state.value;
    },
    update(change) {
      withStore(load); // another tab may have written since
      const data = change(state.peek());
      state.value = data;
      withStore((store) => store.setItem(key, JSON.stringify({ version: VERSION, data })));
    },
  };
}
