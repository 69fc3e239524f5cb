import type { JSX } from "preact";
import { t } from "../i18n";

export function WorksheetPage(): JSX.Element {
  return <h2>{t().pages.worksheet}</h2>;
}
