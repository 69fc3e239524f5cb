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
  "\\left": "",
  "\\right": "",
};

/** Reads the core's LaTeX up to the end of a group, and takes those tokens off the stack. */
function readGroup(stack: string[]): ComponentChildren[] {
  const parts: ComponentChildren[] = [];
  for (let token = stack.pop(); token && token !== "}"; token = stack.pop()) {
    if (token === "\\frac") {
      parts.push(<Fraction over={readGroup(stack)} under={readGroup(stack)} />);
    } else if (token !== "{") {
      parts.push(SIGNS[token] ?? token);
    }
  }
  return parts;
}

/** The expression with its divisions as fractions, and its value. */
export function Typeset({ expression }: { expression: Expression }): JSX.Element {
  const { latex, unicode, value } = expression;
  const tokens = latex.match(/\\[a-z]+|[\d.]+|./g) ?? [];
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

/** An expression on one line, over its working. */
export function Working({ expression }: { expression: Expression }): JSX.Element {
  return (
    <div class="working">
      <p class="math">
        {expression.unicode} = {expression.value}
      </p>
      {expression.steps.length > 1 && <Steps expression={expression} />}
    </div>
  );
}
