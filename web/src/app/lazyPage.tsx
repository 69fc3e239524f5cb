import { signal } from "@preact/signals";
import type { ComponentType, JSX } from "preact";
import { t } from "../i18n";
import type { Params } from "./link";

export type PageView = ComponentType<{ params: Params }>;

/** A page whose script, labels and styles are fetched when it is first opened. */
export function lazyPage(load: () => Promise<PageView>): PageView {
  const loaded = signal<{ View: PageView } | "failed" | undefined>(undefined);
  let loading: Promise<unknown> | undefined;

  return function LazyPage({ params }): JSX.Element | null {
    loading ??= load().then(
      (View) => (loaded.value = { View }),
      () => (loaded.value = "failed"),
    );
    const page = loaded.value;
    if (page !== "failed") return page ? <page.View params={params} /> : null;
    // A browser remembers an import that failed, so only a reload tries again.
    return (
      <div class="sheet stack bad-link" role="alert">
        <p>{t().pageFailed}</p>
        <button class="primary" onClick={() => location.reload()}>
          {t().reload}
        </button>
      </div>
    );
  };
}
