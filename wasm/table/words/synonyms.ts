// Different words for one category, as a column that several people typed has them.

/** Each family lists the categories of one kind of column, with their spellings. */
const FAMILIES = [
  [
    "m male man men männlich masculin masculino homme hombre",
    "f w female woman women weiblich féminin femenino femme mujer",
  ],
  ["y yes true ja j oui", "n no false nein non"],
  ["+ +ve p pos positive positiv", "- -ve n neg negative negativ"],
  ["l lt left", "r rt right"],
  ["d dead died death deceased expired", "a alive living"],
].map(
  (family) => new Map(family.flatMap((words, at) => words.split(" ").map((word) => [word, at] as const))),
);

const ROMAN = ["0", "i", "ii", "iii", "iv"];

/** "Stage IIa", "IIa" and "2a" give "2a". */
function gradeOf(key: string): string | undefined {
  const [, numeral, letter] = /^(?:stage|stadium|grade)?(iv|i{1,3}|[0-4])([a-c]?)$/.exec(key) ?? [];
  return numeral && (ROMAN.includes(numeral) ? ROMAN.indexOf(numeral) : numeral) + letter;
}

/**
 * For the spelling keys of one column, keys that are equal for synonyms. A family applies only if it explains
 * the column: beside "Mixed", an "M" need not be "Male", and beside "F", a "W" need not be "Woman".
 */
export function synonymKeys(keys: string[]): string[] {
  const lower = keys.map((key) => key.toLowerCase());
  if (lower.every(gradeOf)) return lower.map((key) => gradeOf(key) ?? key);
  const letters = [...new Set(lower)].filter((key) => /^\p{L}$/u.test(key));
  const isApart = (key: string) => key.length > 1 && !letters.includes(key[0]);
  const family = FAMILIES.find(
    (words) =>
      lower.filter((key) => words.has(key)).length > lower.length / 2 &&
      lower.every((key) => words.has(key) || isApart(key)) &&
      new Set(letters.map((letter) => words.get(letter))).size === letters.length,
  );
  return keys.map((key, at) => (family?.has(lower[at]) ? ` ${family.get(lower[at])}` : key));
}
