// What the value of a status says, taken alone.
import { plainLetters, wordSet } from "../text.ts";
import { readHeading, says } from "./headings.ts";

/** "yes" and "no" mean what the heading makes of them. */
export type Sense = "event" | "censored" | "left" | "yes" | "no" | null;

const YES = wordSet("1 true t yes y x ja j oui si sim tak evet da да wahr vrai checked positive pos + ✓ ✔ √");

const NO = wordSet(
  "0 false f no n nein non nee nao nie nej nei hayır нет falsch faux none unchecked negative neg -",
);

const NEGATIONS = wordSet("no not non without never kein keine nicht sans sin");

const EVENT_WORDS = wordSet("d dcd doc doo dwd exact");

const CENSORED_WORDS = wordSet(
  "a c ned awd lost ltfu withdrawn withdrew ongoing remission right diseasefree",
);

export function senseOf(label: string): Sense {
  const text = plainLetters(label).replace(/^\d+ ?[:=.-] ?(?=\p{L})/u, "");
  if (YES.has(text)) return "yes";
  if (NO.has(text)) return "no";
  const { words } = readHeading(label.replace(/^\d+/, ""));
  if (words[0] === "left" && (words.length === 1 || words[1].startsWith("cens"))) return "left";
  // The first telling word decides: "Alive or dead of other cause".
  for (const [at, word] of (words.length > 1 ? words : [text]).entries()) {
    const heading = readHeading(word);
    const short = word.length === 1 && words.length > 1;
    if (short) continue;
    // "Dead without disease" and "No disease, alive" deny only the disease.
    const negated =
      words.slice(0, at).some((other) => NEGATIONS.has(other) || other === "free") ||
      words[at + 1] === "free";
    if (says(heading, "alive")) return NEGATIONS.has(words[at - 1]) ? "event" : "censored";
    if (CENSORED_WORDS.has(word)) return "censored";
    if (says(heading, "censor")) return negated ? "event" : "censored";
    if (says(heading, "death", "event", "endpoint", "failure") || EVENT_WORDS.has(word))
      return negated ? "censored" : "event";
  }
  return words.length > 1 && words.at(-1) === "free" ? "censored" : null;
}
