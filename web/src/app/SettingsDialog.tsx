import type { JSX } from "preact";
import { t } from "../i18n";
import { statistics, streak } from "../play/statistics";
import { Dialog } from "../ui/Dialog";
import { Figures } from "../ui/Figures";
import { Select } from "../ui/fields";
import { KeyRows } from "../ui/KeyRows";
import { changeSettings, settings, THEMES } from "./settings";

export function SettingsDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const words = t().settings;
  const { played, solved, fastest, best } = statistics.value;
  return (
    <Dialog title={words.title} onClose={onClose}>
      <Figures
        figures={[
          [words.played, played],
          [words.solved, solved],
          [words.fastest, fastest === null ? "–" : t().seconds(fastest)],
          [t().play.streak, streak()],
          [words.bestSprint, best.sprint ?? "–"],
          [words.bestCountdown, best.countdown ?? "–"],
        ]}
      />
      <Select
        label={words.theme}
        value={settings.value.theme}
        choices={THEMES}
        name={(theme) => words.themes[theme]}
        onChange={(theme) => changeSettings({ theme })}
      />
      <section class="shortcuts">
        <h3>{words.keyboard}</h3>
        <dl>
          <KeyRows keys={words.keys} />
        </dl>
      </section>
      <p class="aside">{words.privacy}</p>
    </Dialog>
  );
}
