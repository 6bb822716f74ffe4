import type { JSX } from "preact";
import { version } from "../../wasm/version.ts";
import { isSingleFile, offline } from "./offline.ts";

const offlineWords = {
  unavailable: "",
  ready: "Ready to work offline.",
  "update-waiting": "A newer version will start once you have closed every tab of this one.",
};

export function Colophon(): JSX.Element {
  return (
    <footer class="colophon page-width row spread muted small">
      <p>
        survsvm {version}. For research and teaching; not a medical device. {offlineWords[offline.value]}
      </p>
      {!isSingleFile && (
        <p class="row airy">
          <a href="./licences.txt" target="_blank" rel="noopener">
            Credits and licences
          </a>
          <a href="./survsvm.html" download>
            Download the app as one file
          </a>
        </p>
      )}
    </footer>
  );
}
