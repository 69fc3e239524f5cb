import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { fullUrl } from "../app/location";
import { t } from "../i18n";
import { Dialog } from "./Dialog";
import { Action } from "./Icon";

interface Props {
  fragment: string;
  /** Goes before the link. */
  text?: string;
  label?: string;
}

/** Uses a phone's share sheet, or else the clipboard, or else shows the text to copy. */
export function Share({ fragment, text, label = t().share.link }: Props): JSX.Element {
  const [state, setState] = useState<"ready" | "copied" | "byHand">("ready");
  const whole = (text ? `${text}\n` : "") + fullUrl(fragment);

  useEffect(() => {
    if (state !== "copied") return;
    const timer = setTimeout(() => setState("ready"), 2000);
    return () => clearTimeout(timer);
  }, [state]);

  async function share(): Promise<void> {
    try {
      if ("share" in navigator && matchMedia("(pointer: coarse)").matches) {
        await navigator.share({ text: whole });
      } else {
        await navigator.clipboard.writeText(whole);
        setState("copied");
      }
    } catch (error) {
      if (!(error instanceof DOMException && error.name === "AbortError")) setState("byHand");
    }
  }

  const copied = state === "copied";
  return (
    <span class="share" aria-live="polite">
      <Action
        icon={copied ? "check" : "share"}
        label={copied ? t().share.copied : label}
        onClick={() => void share()}
      />
      {state === "byHand" && (
        <Dialog title={t().share.byHand} onClose={() => setState("ready")}>
          <textarea
            readOnly
            rows={5}
            aria-label={label}
            value={whole}
            onFocus={(event) => event.currentTarget.select()}
          />
        </Dialog>
      )}
    </span>
  );
}
