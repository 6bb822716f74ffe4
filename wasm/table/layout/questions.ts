// Questions on the form of the table.

import { listed } from "../../words.ts";
import type { Question } from "../interpretation.ts";
import { quote } from "../text.ts";
import type { TableColumn } from "./body.ts";
import type { Source } from "./source.ts";

/** `turned` and `groups` are what was assumed of the table's form, without the user's word. */
export function layoutQuestions(source: Source, turned: boolean, groups: TableColumn[]): Question[] {
  const questions: Question[] = [];
  if (source.sheet !== null && source.rivalSheets.length > 0) {
    const sheets = [source.sheet, ...source.rivalSheets];
    questions.push({
      code: "sheet",
      message: `Which sheet holds the patients: ${listed(sheets, quote, 8).replace(/ and (?=")/, " or ")}?`,
      flag: "--sheet",
      choices: sheets.map((sheet) => ({ label: sheet, change: { sheet } })),
    });
  }
  if (turned) {
    questions.push({
      code: "transpose",
      message: "Patients seem to be in columns, with a row for each variable. Turn the table?",
      flag: "--transpose",
      choices: [
        { label: "Turn it: each column is a patient", change: { transpose: true } },
        { label: "Leave it: each row is a patient", change: { transpose: false } },
      ],
    });
  }
  if (groups.length > 0) {
    questions.push({
      code: "stack",
      message: `${listed(groups, ({ name }) => quote(name))} look like the groups of a Prism table. Is each a group, with 1 for an event and 0 for censored?`,
      flag: "--stack",
      choices: [
        { label: "Yes: each is a group", change: { stack: true } },
        { label: "No: they are ordinary columns", change: { stack: false } },
      ],
    });
  }
  return questions;
}
