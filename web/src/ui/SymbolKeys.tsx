import type { JSX } from "preact";
import type { Extra, Operator, Value } from "#core";
import { t } from "../i18n";
import { Icon } from "./Icon";

interface Props {
  numbers?: Value[];
  operators: Operator[];
  extras: Extra[];
  field: { current: HTMLInputElement | HTMLTextAreaElement | null };
}

/** Keys that type into a field, for phones, whose keyboards hide the operators. */
export function SymbolKeys({ numbers, operators, extras, field }: Props): JSX.Element {
  const more = extras.flatMap((each) => each.symbol ?? []);
  /** No symbol erases. */
  function press(symbol: string): void {
    const input = field.current;
    if (!input) return;
    const end = input.selectionEnd ?? input.value.length;
    let start = input.selectionStart ?? end;
    if (!symbol && start === end) start = Math.max(0, start - 1);
    input.setRangeText(symbol, start, end, "end");
    input.dispatchEvent(new Event("input", { bubbles: true }));
  }
  const key = (symbol: string): JSX.Element => (
    <button type="button" tabIndex={-1} onClick={() => press(symbol)}>
      {symbol}
    </button>
  );
  return (
    <div
      class="symbol-keys"
      role="group"
      aria-label={t().keys.label}
      onMouseDown={(event) => event.preventDefault()} // the field keeps the focus
    >
      {numbers && (
        <div>{numbers.map((each) => key(/^[\d.]+$/.test(each) ? each : `(${each})`))}</div>
      )}
      {more.length > 0 && <div class="more">{more.map(key)}</div>}
      <div>
        {[...operators.map((each) => each.unicode), "(", ")"].map(key)}
        <button type="button" tabIndex={-1} aria-label={t().keys.erase} onClick={() => press("")}>
          <Icon name="erase" />
        </button>
      </div>
    </div>
  );
}
