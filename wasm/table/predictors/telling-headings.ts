// Headings which say that their column describes the outcome or the follow-up.

import { roughLevelCount } from "../values/categories.ts";
import type { Variable } from "../values/variable.ts";
import { readHeading, says } from "../words/headings.ts";

/** Whether it is a yes or no at a fixed time, such as "5yr", "OS5y" or "mort30". */
function namesLandmark(variable: Variable): boolean {
  const { name, kind, distinct } = variable;
  if (name.length > 16 || !/^[a-z_. ]*\d[\w. -]*$/i.test(name)) return false;
  if ((kind === "text" ? roughLevelCount(variable) : distinct.length) !== 2) return false;
  const spaced = name.replace(/(?<=\d)[yd]\b/i, "days").replace(/\d+/g, " $& ");
  const heading = readHeading(spaced);
  return (
    heading.foreign.length === 0 &&
    !says(heading, "age") &&
    says(heading, "unit", "survival", "death", "endpoint")
  );
}

export function namesFollowUp(variable: Variable): boolean {
  const { name, heading, valued, kind, cells } = variable;
  if (says(heading, "before")) return false;
  const alone = heading.foreign.length === 0;
  const ending = says(heading, "death", "alive", "survival", "censor", "event", "endpoint");
  if (ending || heading.words.includes("follow") || namesLandmark(variable)) return true;
  if (says(heading, "followUp", "last", "end"))
    return alone || says(heading, "time", "unit", "date", "status", "age");
  // "Tumour free" is a finding of the follow-up.
  const isFinding = (text: string) => /\bfree$|^ned$/i.test(text);
  if (says(heading, "status") && cells.texts.length < 20 && cells.texts.some(isFinding)) return true;
  if (says(heading, "age", "person", "id")) return false;
  if (says(heading, "start"))
    return alone && /start|entry|begin|trunc|t0/.test(heading.stem) && valued > 0 && kind === "number";
  // A lone letter, such as T for the size of a tumour, says too little.
  return (
    alone &&
    name.length > 1 &&
    (says(heading, "failure", "cause", "status") || heading.words.includes("time"))
  );
}
