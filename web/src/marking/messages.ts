import { labelOf, sentence, t } from "../i18n";
import { words } from "./labels";

/** What stands in quotes is the user's own. `--allow` is followed by one of its choices. */
const QUOTE_OR_OPTION = /(?<!\w)'[^']*'|--([a-z-]+)(?:(?<=allow) ([a-z-]+))?/g;
/** Options that the page has no control for. */
const ONLY_IN_COMMAND = /^(encoding|format|decimal-mark|rows|cards|\w+-field|\w+-pattern)$/;

/** A message of the marking module, with the label of its control in place of each `--option`. */
export function pageSentence(message: string): string {
  const { worksheet, nameField, repeats, control, flag } = words();
  const labels = new Map(
    Object.entries({ ...t().rules.names, worksheet, repeats, "name-field": nameField }),
  );
  const worded = message.replace(QUOTE_OR_OPTION, (found, name?: string, choice?: string) => {
    const label = labels.get(name ?? "");
    if (!label) return ONLY_IN_COMMAND.test(name ?? "") ? flag(found) : found;
    return control(choice ? `${label}: ${labelOf(t().rules.choices, choice)}` : label);
  });
  return sentence(worded);
}
