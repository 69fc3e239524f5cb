// A new page is one row here, and its name in each language.
import type { ComponentType } from "preact";
import { CheckPage } from "../check/CheckPage";
import type { Labels } from "../i18n/en";
import { PlayPage } from "../play/PlayPage";
import { SolvePage } from "../solve/SolvePage";
import type { IconName } from "../ui/Icon";
import type { Params } from "./link";

interface Page {
  name: keyof Labels["pages"];
  icon: IconName;
  View: ComponentType<{ params: Params }>;
}

export const PAGES: Page[] = [
  { name: "play", icon: "cards", View: PlayPage },
  { name: "check", icon: "check", View: CheckPage },
  { name: "solve", icon: "search", View: SolvePage },
];
