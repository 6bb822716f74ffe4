// Asks for the decimal mark and the order of day and month, where the cells do not prove them.
import type { Context } from "../context.ts";
import { quote } from "../text.ts";
import { evidenceOf } from "../values/conventions.ts";
import { dayCounter, parseDate } from "../values/dates.ts";
import type { Variable } from "../values/variable.ts";

const LONGEST_LIFE_IN_DAYS = 45_000;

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
