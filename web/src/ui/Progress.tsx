import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { loadingCore } from "../core/pool";
import type { Call } from "../core/useCore";
import { sentence, t } from "../i18n";

/** A call that ends sooner than this shows no progress at all. */
const PATIENCE_MS = 300;

/** How the core read what it was given, where the user may have meant something else. */
export function Notes({ call }: { call: Call<unknown> }): JSX.Element {
  return (
    <>
      {call.notes?.map((note) => (
        <p key={note} class="hint" role="status">
          {sentence(note)}
        </p>
      ))}
    </>
  );
}

/** How a call stands if it has not simply answered: its progress and Stop, or its error. */
export function Progress({ call }: { call: Call<unknown> }): JSX.Element | null {
  const running = call.status === "running";
  const [slow, setSlow] = useState(false);
  useEffect(() => {
    setSlow(false);
    if (!running) return;
    const timer = setTimeout(() => setSlow(true), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [running]);

  if (call.error) {
    return (
      <p class="fault" role="alert">
        {sentence(call.error)}
      </p>
    );
  }
  if (running ? !slow : call.status === "done") return null;
  const words = t().search;
  if (running && loadingCore.value) {
    return (
      <div class="row progress">
        <span role="status">{words.loading}</span>
        <progress aria-label={words.loading} />
      </div>
    );
  }
  return (
    <div class="row progress">
      <span role="status">{running ? words.running : words.stopped}</span>
      {running && (
        <progress
          key={call.progress === undefined}
          value={call.progress}
          aria-label={words.running}
        />
      )}
      <button type="button" onClick={running ? call.stop : call.retry}>
        {running ? words.stop : words.retry}
      </button>
    </div>
  );
}
