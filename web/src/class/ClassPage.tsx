// A game that a teacher runs on a projector: first its form, and then its screen.
import type { JSX } from "preact";
import type { Params } from "../app/link";
import "./class.css";
import { classGame } from "./game";
import { Screen } from "./Screen";
import { Setup } from "./Setup";

export function ClassPage({ params }: { params: Params }): JSX.Element {
  const { screen, ...setup } = params;
  const game = classGame.value;
  return game && screen === "on" ? <Screen {...{ game, setup }} /> : <Setup params={setup} />;
}
