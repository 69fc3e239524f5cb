import { useLayoutEffect, useRef, useState } from "preact/hooks";
import recorded from "virtual:recorded-replies";
import type { Method, Request, Result } from "#core";
import { language, t } from "../i18n";
import { controlLabels } from "./controls";
import { start } from "./pool";
import { replyKey } from "./replyKey";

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

/** `key` is the request that was last sent, and `answered` the one that `result` belongs to. */
type Keyed<Value> = State<Value> & { key?: string; answered?: string };

export interface Call<Value> extends State<Value> {
  fresh: boolean;
  stop: () => void;
  retry: () => void;
}

/** The reply that the core gave to this request when the app was built, if it was asked. */
function recordedReply<M extends Method>(
  method: M,
  request: Request<M> | null,
): { result: Result<M>; notes: string[] } | undefined {
  if (!request) return undefined;
  const reply =
    recorded[replyKey(method, request)] ?? recorded[replyKey(method, request, language.value)];
  return reply as { result: Result<M>; notes: string[] } | undefined;
}

/** Asks the core whenever the request or the language changes. A null request asks nothing. */
export function useCore<M extends Method>(method: M, request: Request<M> | null): Call<Result<M>> {
  const [attempt, setAttempt] = useState(0);
  const key = JSON.stringify([method, request, language.value, attempt]);
  const [asked, setState] = useState<Keyed<Result<M>>>({ status: "running" });
  const known = recordedReply(method, request);
  const state: Keyed<Result<M>> = known ? { key, answered: key, status: "done", ...known } : asked;
  const cancel = useRef<(() => void) | undefined>(undefined);

  useLayoutEffect(() => {
    if (!request || known) {
      setState(known ? state : { key, status: "done" });
      return;
    }
    setState(({ result, notes }) => ({ key, status: "running", result, notes }));
    const controls = { ...controlLabels(), ...request.controls };
    cancel.current = start(method, { ...request, controls }, language.value, (answer) => {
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
