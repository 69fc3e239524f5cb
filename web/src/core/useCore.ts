import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Method, Request, Result } from "#core";
import { language, t } from "../i18n";
import { start } from "./pool";

interface State<Value> {
  /** While `fresh` is false, this answers an earlier request. That keeps the page steady. */
  result?: Value;
  notes?: string[];
  error?: string;
  /** The error is not about the request. */
  crashed?: boolean;
  status: "running" | "done" | "stopped";
  /** From 0 to 1, where the core can tell. */
  progress?: number;
}

export interface Call<Value> extends State<Value> {
  fresh: boolean;
  stop: () => void;
  retry: () => void;
}

/** Asks the core whenever the request or the language changes. A null request asks nothing. */
export function useCore<M extends Method>(method: M, request: Request<M> | null): Call<Result<M>> {
  const [attempt, setAttempt] = useState(0);
  const key = JSON.stringify([method, request, language.value, attempt]);
  const [state, setState] = useState<State<Result<M>> & { key?: string; answered?: string }>({
    status: "running",
  });
  const cancel = useRef<(() => void) | undefined>(undefined);

  useLayoutEffect(() => {
    if (!request) {
      setState({ key, status: "done" });
      return;
    }
    setState(({ result, notes }) => ({ key, status: "running", result, notes }));
    cancel.current = start(method, request, language.value, (answer) => {
      setState((old) => {
        if ("done" in answer) {
          return { ...old, progress: answer.total ? answer.done / answer.total : undefined };
        }
        const now = { key, answered: key };
        if ("partial" in answer) return { ...old, ...now, result: answer.partial };
        if ("result" in answer) return { ...now, status: "done", ...answer };
        const error = "error" in answer ? answer.error : t().coreFailed(answer.crash);
        return { ...now, status: "done", error, crashed: "crash" in answer };
      });
    });
    return cancel.current;
  }, [key]);

  return {
    ...state,
    status: state.key === key ? state.status : "running",
    fresh: state.answered === key,
    stop: () => {
      cancel.current?.();
      setState((old) => ({
        ...old,
        status: "stopped",
        result: old.answered === key ? old.result : undefined,
      }));
    },
    retry: () => setAttempt(attempt + 1),
  };
}
