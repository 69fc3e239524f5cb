// Links, such as `#/solve?v=1&hand=3+3+8+8&use=some`. All of one is in the fragment, so it works
// under any path and from a disk, and no server sees it.

const VERSION = "1";

export type Params = Readonly<Record<string, string>>;

export interface Link {
  page: string;
  params: Params;
  version: string;
  /** Whether this app can read that version. */
  known: boolean;
}

/** Parameters that are undefined are left out. */
export function href(page: string, params: Partial<Params> = {}): string {
  const given = Object.entries(params).filter((p): p is [string, string] => p[1] !== undefined);
  given.sort(([a], [b]) => (a < b ? -1 : 1));
  return `#/${page}?${new URLSearchParams([["v", VERSION], ...given]).toString()}`;
}

export function readLink(fragment: string): Link {
  const [, page = "", query = ""] = /^#?\/?([^?]*)\??(.*)$/s.exec(fragment) ?? [];
  const { v: version = VERSION, ...params } = Object.fromEntries(new URLSearchParams(query));
  return { page: page || "play", params, version, known: version === VERSION };
}
