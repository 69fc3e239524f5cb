import type { JSX } from "preact";
import { href } from "../app/link";
import { sentence, t } from "../i18n";

export function BadLink({ reason }: { reason: string }): JSX.Element {
  return (
    <div class="sheet stack bad-link" role="alert">
      <h2>{t().badLink.title}</h2>
      <p>{sentence(reason)}</p>
      <a class="button primary" href={href("play", { mode: "practice" })}>
        {t().badLink.home}
      </a>
    </div>
  );
}
