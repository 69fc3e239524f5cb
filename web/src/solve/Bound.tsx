import type { JSX } from "preact";
import type { Options } from "#core";
import { useCore } from "../core/useCore";
import { t } from "../i18n";

/** A "no solution" is a proof only up to the largest step that the rules allow, so that is said. */
export function Bound({ options }: { options: Options }): JSX.Element | null {
  const bound = useCore("game", { options }).result?.largestStep;
  if (!bound) return null;
  const isLargePower = /^10{7,}$/.test(bound);
  return (
    <p class="aside">
      {t().solve.bound}
      {isLargePower ? 10 : bound}
      {isLargePower && <span class="unseen">^</span>}
      {isLargePower && <sup>{bound.length - 1}</sup>}
      {t().solve.boundEnd}
    </p>
  );
}
