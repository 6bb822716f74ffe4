// What is wrong with a value, in the user's words. Zod's own speak of ints, arrays and <=.
import type * as z from "zod";

const KINDS: Record<string, string | undefined> = {
  int: "a whole number",
  number: "a number",
  string: "text",
  boolean: "true or false",
  array: "a list",
};

const oneOf = (values: readonly unknown[]) => {
  const written = values.map((value) => JSON.stringify(value)).join(", ");
  return values.length > 1 ? `one of ${written}` : written;
};

function bound(origin: string, limit: string): string {
  return origin === "array" || origin === "string" ? `Its length must be ${limit}` : `It must be ${limit}`;
}

/** For the `error` option of a parse. A complaint has no final stop. */
export const complaint: z.core.$ZodErrorMap = (issue) => {
  switch (issue.code) {
    case "invalid_type":
      return issue.input === undefined
        ? "It is missing"
        : `It must be ${KINDS[issue.expected] ?? "an object"}`;
    case "too_small":
      return bound(issue.origin, `${issue.inclusive ? "at least" : "above"} ${issue.minimum}`);
    case "too_big":
      return bound(issue.origin, `${issue.inclusive ? "at most" : "below"} ${issue.maximum}`);
    case "invalid_value":
      return `It must be ${oneOf(issue.values)}`;
    case "unrecognized_keys":
      return `There is no field ${issue.keys.map((key) => JSON.stringify(key)).join(" or ")}`;
    default:
      return "options" in issue && Array.isArray(issue.options)
        ? `It must be ${oneOf(issue.options)}`
        : "It has none of the forms that are allowed";
  }
};
