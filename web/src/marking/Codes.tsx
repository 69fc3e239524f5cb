// Rows whose worksheet code is mistyped or missing. The teacher picks it from those of the class.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { BadCode } from "../../binding/marking/marking";
import { Select } from "../ui/fields";
import { printable } from "../ui/printable";
import { correct, type Source } from "./classwork";
import { words } from "./labels";

const STEP = 12;

/** How many characters must be added, dropped or changed to make one text the other. */
function editDistance(one: string, other: string): number {
  let row = Array.from({ length: other.length + 1 }, (_, at) => at);
  for (const letter of one) {
    const next = [(row[0] ?? 0) + 1];
    for (let at = 0; at < other.length; at++) {
      const [diagonal = 0, above = 0] = row.slice(at, at + 2);
      next.push(
        Math.min(diagonal + (letter === other[at] ? 0 : 1), above + 1, (next[at] ?? 0) + 1),
      );
    }
    row = next;
  }
  return row.at(-1) ?? 0;
}

function likeliestFirst(codes: string[], typed: string): string[] {
  const bare = (text: string): string => text.toUpperCase().replace(/[^A-Z\d]/g, "");
  return codes
    .map((code) => ({ code, distance: editDistance(bare(typed), bare(code)) }))
    .sort((a, b) => a.distance - b.distance)
    .map(({ code }) => code);
}

interface Props {
  file: Source;
  rows: BadCode[];
  codes: string[];
}

export function Codes({ file, rows, codes }: Props): JSX.Element {
  const [shown, setShown] = useState(STEP);
  return (
    <section class="sheet stack" aria-labelledby="codes">
      <div>
        <h2 id="codes">{words().codes}</h2>
        <p class="aside">{codes.length > 0 ? words().codesText : words().noCodes}</p>
      </div>
      <ul>
        {rows.slice(0, shown).map(({ row, pupil, typed }) => (
          <li key={row} class="bad-code">
            <p>
              <b>{pupil}</b>{" "}
              <span class="aside">{typed ? words().typed(printable(typed)) : words().noCode}</span>
            </p>
            {codes.length > 0 && (
              <Select
                label={words().rightCode(pupil)}
                value={file.codes[row] ?? ""}
                choices={["", ...likeliestFirst(codes, typed)]}
                name={(code) => code || words().chooseRole}
                onChange={(code) => correct({ codes: { [row]: code } })}
              />
            )}
          </li>
        ))}
      </ul>
      {shown < rows.length && (
        <button onClick={() => setShown(shown + 4 * STEP)}>
          {words().showMore(rows.length - shown)}
        </button>
      )}
    </section>
  );
}
