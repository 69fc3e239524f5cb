import type { JSX } from "preact";
import type { Extra, Operator } from "#core";
import { labelOf, t } from "../i18n";
import { ExtraSign } from "../ui/ExtraSign";

interface Props {
  operators: Operator[];
  extras: Extra[];
  /** The `plain` of the operator, or the `name` of the extra, that waits for its second card. */
  chosen?: string;
  onOperator: (operator: Operator) => void;
  onExtra: (extra: Extra) => void;
}

/** The four operators, over a row for whatever else the rules allow. */
export function OperatorKeys(props: Props): JSX.Element {
  const { operators, extras, chosen, onOperator, onExtra } = props;
  return (
    <div class="keypad" role="group" aria-label={t().play.operators}>
      <div class="operators">
        {operators.map((each) => (
          <button
            key={each.plain}
            aria-label={labelOf(t().operators, each.plain)}
            aria-pressed={each.plain === chosen}
            onClick={() => onOperator(each)}
          >
            {each.unicode}
          </button>
        ))}
      </div>
      {extras.length > 0 && (
        <div class="operators extras">
          {extras.map((each) => (
            <button
              key={each.name}
              aria-label={labelOf(t().rules.extras, each.name)}
              title={labelOf(t().rules.extras, each.name)}
              aria-pressed={each.operands === 2 ? each.name === chosen : undefined}
              onClick={() => onExtra(each)}
            >
              <ExtraSign name={each.name} symbol={each.symbol ?? each.name} />
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
