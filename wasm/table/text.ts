// Comparing what people type, and quoting it back to them. Nothing here depends on the locale.

/** A cell or heading without invisible marks, spare blanks or quotes left round it. */
export function tidy(text: string): string {
  if (/^[\w./:+-]*$/.test(text)) return text;
  return text
    .normalize("NFC")
    .replace(/[\u200b\u200e\u200f\u2060\ufeff\u00ad]/g, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .replace(/^(?:=?"([^"]*)"|'([^']*)')$/, "$1$2")
    .trim();
}

/** With full-width letters and digits, as East Asian keyboards type them, made plain. */
export function plainWidth(text: string): string {
  return /[\uff01-\uff5e]/.test(text) ? text.normalize("NFKC") : text;
}

/** Equal for spellings that differ only in case, spacing, hyphens or a final stop. Genotypes such as Aa and AA stay apart. */
export function spellingKey(text: string): string {
  if (/^([a-z])\1$/i.test(text) && !/^(ii|xx)$/i.test(text)) return text;
  return plainWidth(text)
    .toLowerCase()
    .replace(/ |(?<=\p{L}{2})[-_](?=\p{L}{2})/gu, "")
    .replace(/(?<=\p{L})\.$/u, "");
}

/** The key under which a value that the user names is found among categories: "1.0" finds 1, "dead" finds Dead. */
export function labelKey(label: string): string {
  const number = Number(label.replace(",", "."));
  return label.trim() !== "" && Number.isFinite(number) ? String(number) : spellingKey(label.trim());
}

/** Equal for headings that differ only in case, spacing or punctuation, which R and Stata rewrite. */
export function nameKey(name: string): string {
  return tidy(name)
    .toLowerCase()
    .replace(/[^\p{L}\d]/gu, "");
}

/** Finds a name's position: its exact match, or else the only name with the same key. */
export function nameFinder(names: string[], keyOf = nameKey): (name: string) => number | undefined {
  const exact = new Map(names.map((name, position) => [name, position]));
  const loose = new Map<string, number | undefined>();
  return (name) => {
    if (exact.has(name)) return exact.get(name);
    if (loose.size === 0)
      for (const [position, key] of names.map(keyOf).entries())
        loose.set(key, loose.has(key) ? undefined : position);
    return loose.get(keyOf(name));
  };
}

/** Lower case without accents, for looking words up. */
export function plainLetters(text: string): string {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
}

/** A set of the blank-separated words, or of the comma-separated phrases. */
export function wordSet(list: string): Set<string> {
  return new Set(list.trim().split(list.includes(",") ? /\s*,\s*/ : /\s+/));
}

/** Orders text with the numbers in it by size, so that "arm 2" comes before "arm 10". */
export function naturalOrder(a: string, b: string): number {
  const difference = Number(a) - Number(b);
  if (difference) return difference;
  const padded = (text: string) => text.toLowerCase().replace(/\d+/g, (digits) => digits.padStart(16, "0"));
  const [left, right] = padded(a) === padded(b) ? [a, b] : [padded(a), padded(b)];
  return left < right ? -1 : Number(left > right);
}

export function quote(text: string): string {
  return `"${text.length > 60 ? `${text.slice(0, 59)}…` : text}"`;
}

/** A sentence as part of another. */
export function asClause(sentence: string): string {
  return sentence[0].toLowerCase() + sentence.slice(1, -1);
}
