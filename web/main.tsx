import "./shell/no-eval.ts";
import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/surfaces.css";
import "./styles/shell.css";
import "./styles/steps.css";
import { render } from "preact";
import { App } from "./shell/app.tsx";
import { guardWork } from "./shell/guards.ts";
import { keepForOffline } from "./shell/offline.ts";

guardWork();
keepForOffline();
render(<App />, document.getElementById("app") as HTMLElement);
