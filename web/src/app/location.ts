// The link that the window shows.
import { signal } from "@preact/signals";
import { href, type Params, readLink } from "./link";

/** Without the query that a chat program may have added. */
export function fullUrl(fragment: string): string {
  const url = new URL(fragment, location.href);
  url.search = "";
  return url.href;
}

export const link = signal(readLink(location.hash));

let pending: ReturnType<typeof setTimeout> | undefined;
addEventListener("hashchange", () => {
  clearTimeout(pending);
  link.value = readLink(location.hash);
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
  link.value = readLink(fragment);
}
