// How the file was read: its encoding and each column's role, over its first rows. All can change.
import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import type { Column, Role } from "../../binding/marking/marking";
import { sentence } from "../i18n";
import { Select, TextField, VERBATIM } from "../ui/fields";
import { printable } from "../ui/printable";
import { correct, type Source } from "./classwork";
import { possibleEncodings } from "./encodings";
import { words } from "./labels";

const MOST_DOUBTS_SHOWN = 5;

interface Props {
  file: Source;
  columns: Column[];
  /** Doubts wait while there is something wrong with the table as a whole. */
  asks: boolean;
}

export function Layout({ file, columns, asks }: Props): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  const encodings = useMemo(
    () => (file.encoding ? possibleEncodings(file.bytes).map(({ encoding }) => encoding) : []),
    [file.bytes],
  );
  const placed = columns.map((column, at) => ({ column, place: at + 1 }));
  const doubts = placed.filter(({ column }) => asks && column.doubt).slice(0, MOST_DOUBTS_SHOWN);
  // The question goes once it is answered, and would take the focus with it.
  const answer = (place: number, role: string): void => {
    heading.current?.focus({ preventScroll: true });
    correct({ columns: { [place]: role } });
  };
  return (
    <section class="sheet stack layout" aria-labelledby="layout">
      <div class="layout-head">
        <div>
          <h2 id="layout" ref={heading} tabIndex={-1}>
            {words().layout}
          </h2>
          <p class="aside" role="status">
            {doubts.length > 0 ? words().layoutInDoubt : words().layoutText}
          </p>
        </div>
        {file.encoding && encodings.includes(file.encoding) && (
          <Select
            label={words().encoding}
            value={file.encoding}
            choices={encodings}
            name={(choice) => words().encodings[choice]}
            onChange={(encoding) => correct({ encoding })}
          />
        )}
      </div>
      {doubts.map(({ column, place }) => (
        <Doubt key={place} column={column} onAnswer={(role) => answer(place, role)} />
      ))}
      <div class="grid-scroller">
        <table class="preview" aria-labelledby="layout">
          <thead>
            <tr>
              {placed.map(({ column, place }) => (
                <td key={place} class={stateOf(column, asks)}>
                  <RolePicker
                    column={column}
                    place={place}
                    chosen={file.columns[place]}
                    asks={asks}
                  />
                </td>
              ))}
            </tr>
            <tr>
              {placed.map(({ column, place }) => (
                <th key={place} scope="col" class={stateOf(column, asks)}>
                  <span class="aside">{words().column(place)}</span> {printable(column.heading)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {columns[0]?.cells.map((_, row) => (
              <tr key={row}>
                {placed.map(({ column, place }) => (
                  <td key={place} class={stateOf(column, asks)}>
                    {printable(column.cells[row] ?? "")}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}

function stateOf(column: Column, asks: boolean): string {
  if (asks && column.doubt) return "in-doubt";
  return column.role === "skip" ? "skipped" : "used";
}

interface PickerProps {
  column: Column;
  place: number;
  /** What the teacher said. It shows at once, before the file has been read again. */
  chosen: string | undefined;
  asks: boolean;
}

function RolePicker({ column, place, chosen, asks }: PickerProps): JSX.Element {
  const { heading, cards, target, number, doubt } = column;
  const { roles } = words();
  const chosenRole = Object.keys(roles).find((role) => role === chosen) as Role | undefined;
  const undecided = asks && !chosen && doubt !== null && doubt.kind !== "hand";
  const role = chosenRole ?? column.role;
  const found = cards.length > 0 ? `${cards.join(" ")} → ${target}` : number ? `Q${number}` : "";
  const choose = (choice: string): void => correct({ columns: { [place]: choice } });
  return (
    <>
      <select
        aria-label={words().roleOf(place, printable(heading))}
        value={undecided ? "" : role}
        onChange={({ currentTarget }) => choose(currentTarget.value)}
      >
        {undecided && <option value="">{words().chooseRole}</option>}
        {Object.entries(roles).map(([each, label]) => (
          <option key={each} value={each}>
            {label}
          </option>
        ))}
      </select>
      {role === "answer" && !undecided && (
        <HandField
          label={words().handOf(place)}
          hand={chosenRole || !chosen ? found : chosen}
          onChange={(hand) => choose(hand || "answer")}
        />
      )}
    </>
  );
}

/** A hand that is half typed is another hand, so it counts only once the field is left. */
function HandField(props: {
  label: string;
  hand: string;
  onChange: (hand: string) => void;
}): JSX.Element {
  const [draft, setDraft] = useState<string | undefined>(undefined);
  return (
    <input
      {...VERBATIM}
      aria-label={props.label}
      placeholder={words().hand}
      value={draft ?? props.hand}
      onInput={({ currentTarget }) => setDraft(currentTarget.value)}
      onChange={({ currentTarget }) => {
        props.onChange(currentTarget.value.trim());
        setDraft(undefined);
      }}
    />
  );
}

function Doubt(props: { column: Column; onAnswer: (role: string) => void }): JSX.Element {
  const { column, onAnswer } = props;
  const [hand, setHand] = useState("");
  const { kind, why = "" } = column.doubt ?? {};
  const role = kind === "hand" ? hand.trim() : kind === "names" ? "name" : "answer";
  return (
    <form
      class="doubt"
      aria-label={sentence(why)}
      onSubmit={(event) => {
        event.preventDefault();
        onAnswer(role);
      }}
    >
      <p>{sentence(why)}</p>
      {kind === "hand" && (
        <TextField
          label={words().handOrNumber}
          value={hand}
          placeholder="2 3 3 7 → 24"
          onChange={setHand}
        />
      )}
      <button disabled={!role}>{kind === "names" ? words().takeNames : words().markColumn}</button>
      <button type="button" onClick={() => onAnswer("skip")}>
        {words().skipColumn}
      </button>
    </form>
  );
}

export function EncodingChoice({ file }: { file: Source }): JSX.Element {
  const choices = useMemo(() => possibleEncodings(file.bytes), [file.bytes]);
  return (
    <section class="sheet stack" aria-labelledby="encoding">
      <div>
        <h2 id="encoding">{words().whichEncoding}</h2>
        <p class="aside" role="status">
          {words().whichEncodingText}
        </p>
      </div>
      <ul class="encodings">
        {choices.map(({ encoding, sample }) => (
          <li key={encoding}>
            <button onClick={() => correct({ encoding })}>
              <span class="written">{printable(sample)}</span>
              <span class="aside">{words().encodings[encoding]}</span>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
