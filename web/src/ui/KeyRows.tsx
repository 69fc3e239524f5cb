import type { JSX } from "preact";

/** The rows of a `dl` that says what each key does. */
export function KeyRows({ keys }: { keys: Readonly<Record<string, string>> }): JSX.Element {
  return (
    <>
      {Object.entries(keys).map(([key, does]) => (
        <div key={key}>
          <dt>
            <kbd>{key}</kbd>
          </dt>
          <dd>{does}</dd>
        </div>
      ))}
    </>
  );
}
