import type { JSX } from "preact";

/** Large numbers, each over its label. */
export function Figures({ figures }: { figures: [string, string | number][] }): JSX.Element {
  return (
    <dl class="figures">
      {figures.map(([label, figure]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}
