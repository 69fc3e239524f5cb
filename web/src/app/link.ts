// Links, such as `#/solve?v=1&hand=3+3+8+8&use=some`. All of one is in the fragment, so it works
// under any path and from a disk, and no server sees it.
import { signal } from "@preact/signals";

const VERSION = "1";

export type Params = Readonly<Record<string, string>>;

export interface Link {
  page: string;
  params: Params;
}

/** Parameters that are undefined are left out. */
export function href(page: string, params: Partial<Params> = {}): string {
  const given = Object.entries(params).filter((p): p is [string, string] => p[1] !== undefined);
  given.sort(([a], [b]) => (a < b ? -1 : 1));
  return `#/${page}?${new URLSearchParams([["v", VERSION], ...given]).toString()}`;
}

export function fullUrl(fragment: string): string {
  return new URL(fragment, location.href).href;
}

function read(fragment = location.hash): Link & { version: string; known: boolean } {
  const [, page = "", query = ""] = /^#?\/?([^?]*)\??(.*)$/s.exec(fragment) ?? [];
  const { v: version = VERSION, ...params } = Object.fromEntries(new URLSearchParams(query));
  return { page: page || "play", params, version, known: version === VERSION };
}

export const link = signal(read());

let pending: ReturnType<typeof setTimeout> | undefined;
addEventListener("hashchange", () => {
  clearTimeout(pending);
  link.value = read();
});

/** Changes the present page's link, with no new entry in the history. */
export function replaceParams(params: Partial<Params>): void {
  const fragment = href(link.peek().page, params);
  const write = (): void => {
    clearTimeout(pending);
    try {
      history.replaceState(null, "", fragment);
    } catch {
      pending = setTimeout(write, 1000); // Safari limits how often, and typing can pass that
    }
  };
  write();
  link.value = read(fragment);
}
