// Words and limits among the numbers of predictors.

import { counted } from "../../words.ts";
import type { Context } from "../context.ts";
import { quote } from "../text.ts";
import type { TextKind } from "../values/texts.ts";
import { cellKind, type Variable } from "../values/variable.ts";

function cellsOfKind(
  { table }: Context,
  variables: Variable[],
  rows: Int32Array,
  kind: TextKind,
): string | null {
  const places: string[] = [];
  let count = 0;
  for (const variable of variables.filter(({ textKinds }) => textKinds.includes(kind))) {
    for (const row of rows) {
      if (cellKind(variable, row) !== kind || ++count > 5) continue;
      places.push(`${quote(variable.cells.text(row))} in ${quote(variable.name)}, row ${table.lines[row]}`);
    }
  }
  return count === 0
    ? null
    : places.join("; ") + (count > 5 ? `; and ${counted(count - 5, "more cell")}` : "");
}

export function checkOddCells(context: Context, variables: Variable[], rows: Int32Array): void {
  const { warnings, questions, given } = context;
  const strays = cellsOfKind(context, variables, rows, "stray");
  if (strays) warnings.push({ code: "stray_cells", message: `Not a number, so read as missing: ${strays}.` });
  const above = cellsOfKind(context, variables, rows, "above");
  if (above)
    warnings.push({
      code: "above_limit",
      message: `Read as the number shown, though the true value is higher: ${above}.`,
    });
  const below = given.belowLimit ? null : cellsOfKind(context, variables, rows, "below");
  if (!below) return;
  questions.push({
    code: "below_limit",
    message: `Only a limit is given for ${below}. What value is to be used?`,
    flag: "--below-limit",
    choices: [
      { label: "The limit itself", change: { belowLimit: "limit" } },
      { label: "Half the limit", change: { belowLimit: "half" } },
      { label: "None: treat it as missing", change: { belowLimit: "missing" } },
    ],
  });
}
