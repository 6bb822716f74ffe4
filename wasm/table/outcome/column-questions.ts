// Questions on which columns hold the outcome.

import type { Context } from "../context.ts";
import type { Choice } from "../interpretation.ts";
import { counted, listed, quote } from "../text.ts";
import { countEvents } from "./event-guess.ts";
import { type Pairing, rivals } from "./pairings.ts";
import { CONVINCING_STATUS, CONVINCING_TIME } from "./scores.ts";

function describe({ time, censorTime, status }: Pairing): string {
  const times = censorTime ? `${quote(time.name)} or ${quote(censorTime.name)}` : quote(time.name);
  return status ? `${times} with ${quote(status.name)}` : times;
}

export function asChoice(pairing: Pairing): Choice {
  const { time, censorTime, status } = pairing;
  const events = status && countEvents(status);
  return {
    label: describe(pairing) + (events === null ? "" : ` (${counted(events, "event")})`),
    change: { time: time.name, censorTime: censorTime?.name ?? null, event: status?.name ?? null },
  };
}

export function askAboutColumns({ questions, variables }: Context, chosen: Pairing, all: Pairing[]): void {
  const distinctBy = (key: (pairing: Pairing) => unknown) =>
    [...new Map(all.toReversed().map((pairing) => [key(pairing), pairing])).values()].sort(
      (a, b) => b.score - a.score,
    );
  if (chosen.timeScore < CONVINCING_TIME) {
    const choices = distinctBy(({ time }) => time)
      .slice(0, 5)
      .map(({ time }) => ({ label: time.name, change: { time: time.name } }));
    questions.push({
      code: "time",
      message: `Which column holds the follow-up time? It may be ${quote(chosen.time.name)}.`,
      flag: "--time",
      choices,
    });
  } else if (chosen.statusScore < CONVINCING_STATUS - 0.25) {
    const likely = distinctBy(({ status }) => status).flatMap(({ status }) => status ?? []);
    const binary = variables.filter(({ distinct, kind }) => kind === "number" && distinct.length === 2);
    const choices: Choice[] = [...new Set([...likely, ...binary])]
      .slice(0, 5)
      .map(({ name }) => ({ label: name, change: { event: name } }));
    choices.push({ label: "None: every patient had the event", change: { event: null } });
    questions.push({
      code: "event",
      message: "Which column says whether the event happened?",
      flag: "--event",
      choices,
    });
  } else {
    const others = all.slice(1, 40).filter((other) => rivals(chosen, other));
    if (others.length === 0) return;
    const options = [chosen, ...others].slice(0, 5);
    const message = `The file has more than one outcome: ${listed(options, describe)}. Which is to be analysed?`;
    const flag = others[0].status === chosen.status ? "--time" : "--event";
    questions.push({ code: "endpoint", message, flag, choices: options.map(asChoice) });
  }
}
