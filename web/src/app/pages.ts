// A new page is one row here, and its name in each language.
import { CheckPage } from "../check/CheckPage";
import type { Labels } from "../i18n/en";
import { PlayPage } from "../play/PlayPage";
import { SolvePage } from "../solve/SolvePage";
import type { IconName } from "../ui/Icon";
import { lazyPage, type PageView } from "./lazyPage";

interface Page {
  name: keyof Labels["pages"];
  icon: IconName;
  View: PageView;
}

export const PAGES: Page[] = [
  { name: "play", icon: "cards", View: PlayPage },
  { name: "check", icon: "check", View: CheckPage },
  { name: "solve", icon: "search", View: SolvePage },
  {
    name: "worksheet",
    icon: "sheet",
    View: lazyPage(async () => (await import("../worksheet/WorksheetPage")).WorksheetPage),
  },
  {
    name: "class",
    icon: "screen",
    View: lazyPage(async () => (await import("../class/ClassPage")).ClassPage),
  },
  {
    name: "marking",
    icon: "grid",
    View: lazyPage(async () => (await import("../marking/MarkingPage")).MarkingPage),
  },
];
