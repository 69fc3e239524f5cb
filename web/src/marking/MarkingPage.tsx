import type { JSX } from "preact";
import { t } from "../i18n";

export function MarkingPage(): JSX.Element {
  return <h2>{t().pages.marking}</h2>;
}
