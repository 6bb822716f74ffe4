// Columns that are known only once follow-up is under way, and so would give the outcome away.

import { GROUP_COLUMN } from "../layout/stacked.ts";
import type { OutcomeColumns, Proposal } from "../outcome/proposal.ts";
import { mentionsTime } from "../outcome/times.ts";
import type { Variable } from "../values/variable.ts";
import { says } from "../words/headings.ts";
import { ARMS, ENROLMENT } from "../words/vocabulary.ts";
import { copyOfOutcome, sharesTimes } from "./copies.ts";
import { type FollowUp, valuesIn } from "./follow-up.ts";
import {
  liesWithin,
  linkToMilestone,
  type Milestone,
  outcomeMilestones,
  timedMilestone,
} from "./milestones.ts";
import { namesFollowUp } from "./telling-headings.ts";

const ANOTHER_ENDPOINT = "It belongs to another endpoint.";
/** Columns of a kind that are compared with all the others, which must stay few for a wide table's sake. */
const MOST_COMPARED = 12;

/** The date from which a duration was measured, if the file has it. A diagnosis comes before a study's own start. */
function likelyOrigin(others: Variable[]): Variable | undefined {
  const starts = others.filter(({ heading, kind }) => kind === "date" && says(heading, "start"));
  return starts.find(({ heading }) => heading.words.some((word) => ENROLMENT.test(word))) ?? starts[0];
}

/** A column's values as times from the start of follow-up, if they are those of something that happened in it. */
function laterTimes(
  variable: Variable,
  origin: Variable | undefined,
  followUp: FollowUp,
): Float64Array | null {
  if (variable.kind === "text" || variable.distinct.length < 4) return null;
  const values = valuesIn(followUp, variable);
  if (variable.kind !== "date")
    return liesWithin(values, followUp, mentionsTime(variable) ? 8 : 20) ? values : null;
  if (!origin || says(variable.heading, "before")) return null;
  const starts = valuesIn(followUp, origin);
  return values.map((day, at) => day - starts[at]);
}

/** Adds to `leaks` the columns whose values give them away. */
function findByValues(
  others: Variable[],
  { start }: OutcomeColumns,
  followUp: FollowUp,
  leaks: Map<Variable, string>,
): void {
  const origin = start?.kind === "date" ? start : likelyOrigin(others);
  const ages = others
    .filter(({ heading, kind }) => kind === "number" && says(heading, "age"))
    .slice(0, MOST_COMPARED);
  const varied = new Set(followUp.times).size >= 12;
  const timed: Milestone[] = [];
  const note = (variable: Variable, reason: string | null) => {
    if (reason && variable.kind !== "date" && !leaks.has(variable)) leaks.set(variable, reason);
  };
  for (const variable of others) {
    const { name, kind, distinct } = variable;
    if (
      varied &&
      kind === "number" &&
      distinct.length >= 12 &&
      sharesTimes(valuesIn(followUp, variable), followUp)
    )
      note(variable, "It repeats the follow-up time.");
    const times = laterTimes(variable, origin, followUp);
    if (!times) continue;
    note(variable, "It is the time of something that happened during follow-up.");
    if (timed.length < MOST_COMPARED) timed.push(...timedMilestone(name, times, followUp));
  }
  const untimed = outcomeMilestones(followUp);
  for (const variable of others) {
    if (variable.kind === "date" || leaks.has(variable)) continue;
    // A treatment may well decide who dies first.
    const assigned = variable.name === GROUP_COLUMN || variable.heading.words.some((word) => ARMS.has(word));
    note(
      variable,
      (assigned ? null : copyOfOutcome(variable, followUp, ages)) ??
        linkToMilestone(variable, followUp, timed, untimed),
    );
  }
}

/** Each such column outside the outcome itself, with the reason. */
export function findLeaks(
  variables: Variable[],
  { columns, endpoints }: Proposal,
  followUp: FollowUp | null,
): Map<Variable, string> {
  const own = new Set(Object.values(columns ?? {}));
  const others = variables.filter((variable) => variable.kind !== "empty" && !own.has(variable));
  const endpointColumns = new Set(endpoints.flatMap(({ change }) => [change.time, change.event]));
  const leaks = new Map<Variable, string>();
  for (const variable of others.filter(({ kind }) => kind !== "date")) {
    if (endpointColumns.has(variable.name)) leaks.set(variable, ANOTHER_ENDPOINT);
    else if (namesFollowUp(variable))
      leaks.set(variable, "Its heading says that it describes the outcome or the follow-up.");
  }
  if (columns && followUp) findByValues(others, columns, followUp, leaks);
  // What is named after such a time: "metastasis" beside "metastasis_time", and "etime7" beside "etime1".
  const subjectOf = ({ heading }: Variable) => heading.stem.replace(/(?<=time)\d+$/, "");
  const numbered = columns && /\d$/.test(columns.time.name) ? [columns.time] : [];
  const subjects = new Set([...numbered, ...leaks.keys()].filter(mentionsTime).map(subjectOf));
  subjects.delete("");
  for (const variable of others) {
    if (subjects.has(subjectOf(variable)) && !leaks.has(variable)) leaks.set(variable, ANOTHER_ENDPOINT);
  }
  return leaks;
}
