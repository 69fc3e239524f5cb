// A row for each pupil and a column for each question, a page of pupils at a time.
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Mark, Marks, Pupil } from "../../binding/marking/marking";
import { t } from "../i18n";
import { Select, TextField } from "../ui/fields";
import type { Chosen } from "./AnswersDialog";
import { words } from "./labels";
import { MarkBadge } from "./parts";

const MARKS: Record<string, Mark> = { r: "right", w: "wrong", b: "blank", u: "unread" };
const ORDERS = ["file", "name", "total"] as const;
/** A page has about this many cells, which draw at once, but no more than `MOST_ROWS` rows. */
const MOST_CELLS = 1250;
const MOST_ROWS = 60;

interface Props {
  marks: Marks;
  onChoose: (chosen: Chosen) => void;
}

export function Grid({ marks: { pupils, questions }, onChoose }: Props): JSX.Element {
  const [sought, setSought] = useState("");
  const [order, setOrder] = useState<(typeof ORDERS)[number]>("file");
  const [wantedPage, setPage] = useState(0);

  const rows = useMemo(() => {
    const text = sought.trim().toLowerCase();
    const collator = new Intl.Collator(t().locale, { numeric: true });
    const compare = {
      file: () => 0,
      name: (a: Pupil, b: Pupil) => collator.compare(a.name, b.name),
      total: (a: Pupil, b: Pupil) => b.right - a.right,
    };
    return pupils
      .map((pupil, place) => ({ ...pupil, place }))
      .filter(({ name }) => name.toLowerCase().includes(text))
      .sort(compare[order]);
  }, [pupils, sought, order]);

  const size = Math.min(MOST_ROWS, Math.ceil(MOST_CELLS / questions.length));
  const lastPage = Math.max(0, Math.ceil(rows.length / size) - 1);
  const page = Math.min(wantedPage, lastPage);
  const shown = rows.slice(page * size, (page + 1) * size);

  return (
    <section class="sheet stack">
      <div class="grid-head">
        <div>
          <h2>{words().grid}</h2>
          <p class="aside">{words().gridText}</p>
        </div>
        <TextField label={words().find} value={sought} onChange={setSought} />
        <Select
          label={words().order}
          value={order}
          choices={ORDERS}
          name={(choice) => words().orders[choice]}
          onChange={setOrder}
        />
      </div>
      <div class="grid-scroller">
        <table class="grid" aria-label={words().grid}>
          <thead>
            <tr>
              <th scope="col">{words().name}</th>
              {questions.map(({ number }, place) => (
                <th key={place} scope="col">
                  <button
                    aria-label={words().question(number)}
                    onClick={() => onChoose({ kind: "question", place })}
                  >
                    {number}
                  </button>
                </th>
              ))}
              <th scope="col">{words().total}</th>
            </tr>
          </thead>
          <tbody>
            {shown.map(({ name, marks, right, place }, row) => (
              <tr key={row} onClick={() => onChoose({ kind: "pupil", place })}>
                <th scope="row">
                  <button>{name}</button>
                </th>
                {marks.split("").map((letter, column) => (
                  <td key={column}>
                    <MarkBadge mark={MARKS[letter] ?? "blank"} />
                  </td>
                ))}
                <td>{right}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {rows.length === 0 && <p role="status">{words().nobody}</p>}
      <div class="row spread grid-foot">
        <ul class="legend aside" aria-hidden="true">
          {Object.values(MARKS).map((mark) => (
            <li key={mark}>
              <MarkBadge mark={mark} />
              {words().marks[mark]}
            </li>
          ))}
        </ul>
        {lastPage > 0 && (
          <div class="row">
            <button aria-disabled={page === 0} onClick={() => setPage(Math.max(0, page - 1))}>
              {words().previous}
            </button>
            <span class="aside" role="status">
              {words().range(page * size + 1, page * size + shown.length, rows.length)}
            </span>
            <button aria-disabled={page === lastPage} onClick={() => setPage(page + 1)}>
              {words().next}
            </button>
          </div>
        )}
      </div>
    </section>
  );
}
