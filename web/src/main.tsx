import { render } from "preact";
import { App } from "./app/App";
import "./styles/index.css";
import { dropRepeatedPresses } from "./ui/repeatedPresses";

dropRepeatedPresses();
render(<App />, document.body);
