// Numbers and expressions, set as in a book. The core decides every bracket.
import type { ComponentChildren, JSX } from "preact";
import type { Expression, Value } from "#core";

function Fraction(props: { over: ComponentChildren; under: ComponentChildren }): JSX.Element {
  return (
    <span class="fraction">
      <span>{props.over}</span>
      <span class="unseen">/</span>
      <span>{props.under}</span>
    </span>
  );
}

export function Exact({ value }: { value: Value }): JSX.Element {
  const [over, under] = value.replace("-", "").split("/");
  return (
    <span class="exact">
      {value.startsWith("-") && "−"}
      {under ? <Fraction over={over} under={under} /> : over}
    </span>
  );
}

const SIGNS: Record<string, string> = {
  "\\times": "×",
  "\\div": "÷",
  "-": "−",
  "\\%": "%",
  "\\left": "",
  "\\right": "",
};

export function Root({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <span class="root">
      <svg viewBox="0 0 10 20" preserveAspectRatio="none" aria-hidden="true">
        <path d="M0 12.5l2.4-1.5L5.4 19.5 10 0" />
      </svg>
      <span>{children}</span>
    </span>
  );
}

/** Reads one number, sign, command or group of the core's LaTeX, and takes it off the stack. */
function readPart(stack: string[]): ComponentChildren {
  const token = stack.pop() ?? "";
  if (token === "{") return readGroup(stack);
  if (token === "^") return <sup>{readPart(stack)}</sup>;
  if (token === "\\sqrt") return <Root>{readPart(stack)}</Root>;
  if (token === "\\frac") return <Fraction over={readPart(stack)} under={readPart(stack)} />;
  return SIGNS[token] ?? token;
}

function readGroup(stack: string[]): ComponentChildren[] {
  const parts: ComponentChildren[] = [];
  while (stack.length > 0 && stack.at(-1) !== "}") parts.push(readPart(stack));
  stack.pop();
  return parts;
}

/** The expression with its fractions, powers and roots, and its value. */
export function Typeset({ expression }: { expression: Expression }): JSX.Element {
  const { latex, unicode, value } = expression;
  const tokens = latex.replace(/ ?\^ ?/g, "^").match(/\\[a-z]+|\\%|[\d.]+|./g) ?? [];
  return (
    <span class="math typeset" role="img" aria-label={value ? `${unicode} = ${value}` : unicode}>
      {readGroup(tokens.reverse())}
      {value && " = "}
      {value && <Exact value={value} />}
    </span>
  );
}

export function Steps({ expression }: { expression: Expression }): JSX.Element {
  return (
    <ol class="math steps">
      {expression.steps.map((step, index) => (
        <li key={index}>{step}</li>
      ))}
    </ol>
  );
}

/** An expression over its working. It is typeset only if one line would be hard to read. */
export function Working({ expression }: { expression: Expression }): JSX.Element {
  return (
    <div class="working">
      <p class="math">
        {/\\sqrt|\^/.test(expression.latex) ? (
          <Typeset expression={expression} />
        ) : (
          `${expression.unicode} = ${expression.value ?? ""}`
        )}
      </p>
      {expression.steps.length > 1 && <Steps expression={expression} />}
    </div>
  );
}
