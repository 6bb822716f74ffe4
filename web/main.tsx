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
import { quickPool } from "./state/pool.ts";

// Starts a worker, so that the core is fetched and compiled while the user chooses a file.
quickPool.run("describe", {}).catch(() => {});
guardWork();
keepForOffline();
render(<App />, document.getElementById("app") as HTMLElement);
