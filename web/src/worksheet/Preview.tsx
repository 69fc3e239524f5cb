// The core's file, shown in a shadow tree. Unlike a frame, that prints with the browser's own Print.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** A4, in CSS pixels. */
const PAPER_WIDTH = 794;

export function Preview({ html }: { html: string }): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const host = useRef<HTMLDivElement>(null);
  const [scale, setScale] = useState(1);

  useLayoutEffect(() => {
    if (!host.current) return;
    const file = new DOMParser().parseFromString(html, "text/html");
    const root = host.current.shadowRoot ?? host.current.attachShadow({ mode: "open" });
    host.current.lang = file.documentElement.lang;
    root.replaceChildren(...file.querySelectorAll("style, .paper"));
  }, [html]);

  useLayoutEffect(() => {
    const element = frame.current;
    if (!element) return;
    const fit = (): void => setScale(element.clientWidth / PAPER_WIDTH);
    const observer = new ResizeObserver(() => requestAnimationFrame(fit));
    observer.observe(element);
    fit();
    return () => observer.disconnect();
  }, []);

  return (
    <div ref={frame}>
      <div ref={host} class="paper-host" style={{ "--scale": scale }} />
    </div>
  );
}
