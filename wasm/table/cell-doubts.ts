// Cells of the columns in use that could be misread: each kind gives one question or warning for the whole table.
import type { Context } from "./context.ts";
import { counted, listed, quote } from "./text.ts";
import { categoriesOf } from "./values/categories.ts";
import { evidenceOf } from "./values/conventions.ts";
import { dayCounter, parseDate } from "./values/dates.ts";
import type { TextKind } from "./values/texts.ts";
import { cellKind, type Variable } from "./values/variable.ts";

/** Values that statistics packages use for "missing", and write to a file as ordinary numbers. */
const CODES = new Set([
  9, 99, 99.9, 99.99, 777, 888, 997, 998, 999, 999.9, 999.99, 7777, 8888, 9998, 9999, 99999, 999999, -1, -7,
  -8, -9, -77, -88, -99, -888, -999, -9999, -99999,
]);
/** Among more columns than this, a lone 9 or -1 turns up by chance. */
const COLUMNS_FOR_SHORT_CODES = 200;
const LONGEST_LIFE_IN_DAYS = 45_000;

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

/** Words and limits among the numbers of predictors. */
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

/** Values of `CODES` that lie far outside the rest of a column, with how often each occurs. */
function suspectCodes({ values, min, max }: Variable, shortCodes: boolean): [number, number][] {
  const isCode = (value: number) => CODES.has(value) && (shortCodes || Math.abs(value) > 9);
  if (!isCode(min) && !isCode(max)) return [];
  const counts = new Map<number, number>();
  let [low, high] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
  for (const value of values) {
    if (isCode(value)) counts.set(value, (counts.get(value) ?? 0) + 1);
    else if (!Number.isNaN(value)) [low, high] = [Math.min(low, value), Math.max(high, value)];
  }
  const gap = 2 * Math.max(high - low, 1);
  const isFar = (code: number) =>
    code - high >= gap ||
    low - code >= gap ||
    (code < 0 && (code < -1 ? low >= 0 && min === code && !counts.has(-1) : low > 1));
  return low < high ? [...counts].filter(([code]) => isFar(code)) : [];
}

export function checkCodes(
  { given, questions, settings }: Context,
  predictors: Variable[],
  times: Variable[],
): void {
  if (given.keepCodes) return;
  const shortCodes = predictors.length <= COLUMNS_FOR_SHORT_CODES;
  const suspects = [
    ...predictors.map((variable) => ({ variable, codes: suspectCodes(variable, shortCodes) })),
    ...times.map((variable) => ({
      variable,
      codes: suspectCodes(variable, false).filter(([code]) => code > 0),
    })),
  ].filter(({ variable, codes }) => variable.kind === "number" && codes.length > 0);
  if (suspects.length === 0) return;
  const places = listed(
    suspects,
    ({ variable, codes }) =>
      `${listed(codes, ([code]) => String(code))} in ${quote(variable.name)} (${counted(
        codes.reduce((sum, [, count]) => sum + count, 0),
        "row",
      )})`,
  );
  const columns = suspects.map(({ variable: { name }, codes }) => ({
    name,
    missing: [...(settings.get(name)?.missing ?? []), ...codes.map(([code]) => String(code))],
  }));
  questions.push({
    code: "missing_code",
    message: `Does ${places} mean missing? It lies far from the other values.`,
    flag: "--missing",
    choices: [
      { label: "Yes, it means missing", change: { columns } },
      { label: "No, it is a real value", change: { keepCodes: true } },
    ],
  });
}

/** Asks whether "1,067" is about one or about a thousand, unless the file shows which. */
export function checkDecimalMark(
  { given, conventions, table, questions }: Context,
  variables: Variable[],
): void {
  const { separator, sheet } = table.layout;
  if (given.decimal || sheet !== undefined) return;
  for (const variable of variables) {
    const { ambiguous, proves, whole } = evidenceOf(variable.cells);
    if (!ambiguous || proves || variable.kind !== "number") continue;
    // Three decimals are written in every cell, while a thousands mark is only in the large ones.
    const { cell, mark } = ambiguous;
    const { valued, max, heading } = variable;
    const mixed = whole >= valued / 10 || (whole > 0 && Number.isInteger(max));
    // Days are seldom counted in thousandths.
    const lifeInDays = heading.unit?.name === "days" && max < LONGEST_LIFE_IN_DAYS / 1000;
    const looksGrouped = mixed || lifeInDays;
    const usual = mark === "," ? separator === "," && whole > 0 : separator !== ";";
    if ((conventions.decimalKnown || usual) && !(looksGrouped && mark === conventions.decimal)) continue;
    const choices = ([".", ","] as const).map((decimal) => ({
      label: decimal === mark ? `${cell} has three decimals` : `${cell} is ${cell.replace(mark, "")}`,
      change: { decimal },
    }));
    const message = `Does the ${mark === "," ? "comma" : "point"} in ${quote(cell)}, in ${quote(variable.name)}, mark decimals or thousands?`;
    questions.push({
      code: "decimal",
      message,
      flag: "--decimal",
      choices: conventions.decimal === "." ? choices : choices.reverse(),
    });
    return;
  }
}

export function checkDateOrder({ conventions, questions }: Context, variables: Variable[]): void {
  const variable = variables.find(({ orderless }) => orderless !== null);
  const date = parseDate(variable?.orderless ?? "");
  if (!variable || !date || conventions.dateOrders.length < 2) return;
  const names = { dmy: "Day, month, year", mdy: "Month, day, year", ymd: "Year, month, day" };
  const months =
    "January February March April May June July August September October November December".split(" ");
  const choices = conventions.dateOrders.map((dateOrder) => {
    const field = (letter: string) => date.fields[dateOrder.indexOf(letter)];
    const valid = !Number.isNaN(dayCounter()(date, dateOrder));
    const example = valid ? `: ${Number(field("d"))} ${months[Number(field("m")) - 1]} ${field("y")}` : "";
    return { label: names[dateOrder] + example, change: { dateOrder } };
  });
  const message = `Which date is ${quote(variable.orderless ?? "")} in ${quote(variable.name)}? The file does not show whether the day or the month comes first.`;
  questions.unshift({ code: "date_order", message, flag: "--date-order", choices });
}

export function noteMergedSpellings({ warnings }: Context, variables: Variable[]): void {
  const merges = variables.flatMap((variable) =>
    categoriesOf(variable).variants.map((variant) => ({ ...variant, name: variable.name })),
  );
  if (merges.length === 0) return;
  const places = listed(
    merges,
    ({ spelling, label, name }) => `${quote(spelling)} as ${quote(label)} in ${quote(name)}`,
  );
  warnings.push({
    code: "merged_spellings",
    message: `Spellings that differ only in case or spacing were merged: ${places}.`,
  });
}
