// The core's messages name options. Given these labels, it names the controls that set them.
import type { Controls } from "#core";
import { t } from "../i18n";

/** The controls that every page labels alike. A page adds its own to its request. */
export function controlLabels(): Controls {
  const { rules, play, solve, levels } = t();
  const extras = Object.entries(rules.extras).map(([name, label]) => [`allow ${name}`, label]);
  return {
    ...rules.names,
    // A verdict points to this one from outside the dialog.
    allow: `${rules.title} › ${rules.names.allow}`,
    ...(Object.fromEntries(extras) as Controls),
    level: play.level,
    any: levels.any,
    distinct: solve.distinct,
  };
}
