import type { JSX } from "preact";
import { t } from "../i18n";

export function ClassPage(): JSX.Element {
  return <h2>{t().pages.class}</h2>;
}
