// The frame around every page.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { language, t } from "../i18n";
import { BadLink } from "../ui/BadLink";
import { Icon, IconButton } from "../ui/Icon";
import { href } from "./link";
import { link } from "./location";
import { PAGES } from "./pages";
import { changeSettings, settings } from "./settings";
import { SettingsDialog } from "./SettingsDialog";
import { storeTrouble } from "./store";

export function App(): JSX.Element {
  const { page: name, params, known, version } = link.value;
  const page = PAGES.find((each) => each.name === name);
  const [showSettings, setShowSettings] = useState(false);
  const other = language.value === "en" ? "zh" : "en";

  // The tabs lead back to where each page was left.
  const places = useRef(new Map<string, string>()).current;
  if (known && name !== "play") places.set(name, href(name, params));

  const title = page ? t().pages[page.name] : t().badLink.title;
  useLayoutEffect(() => {
    document.title = `${title} · ${t().appName}`;
    document.documentElement.lang = t().locale;
    document.documentElement.dataset.theme = settings.value.theme;
  }, [title, settings.value.theme]);

  return (
    <>
      <header class="masthead">
        <a class="brand" href={href("play")} aria-label={t().appName}>
          make<span class="seal">24</span>
        </a>
        <nav class="pages" aria-label={t().navigation}>
          {PAGES.map((each) => (
            <a
              key={each.name}
              href={places.get(each.name) ?? href(each.name)}
              aria-current={each === page ? "page" : undefined}
            >
              <Icon name={each.icon} />
              {t().pages[each.name]}
            </a>
          ))}
        </nav>
        <button class="quiet" lang={other} onClick={() => changeSettings({ language: other })}>
          {t().otherLanguage}
        </button>
        <IconButton icon="chart" label={t().settings.title} onClick={() => setShowSettings(true)} />
      </header>
      <main class={page?.name}>
        <h1 class="unseen">{title}</h1>
        {storeTrouble.value && (
          <p class="notice" role="status">
            {t().store[storeTrouble.value]}
            <IconButton
              icon="close"
              label={t().close}
              onClick={() => (storeTrouble.value = null)}
            />
          </p>
        )}
        {!known ? (
          <BadLink reason={t().badLink.version(version)} />
        ) : page ? (
          <page.View params={params} />
        ) : (
          <BadLink reason={t().badLink.page(name)} />
        )}
      </main>
      {showSettings && <SettingsDialog onClose={() => setShowSettings(false)} />}
    </>
  );
}
