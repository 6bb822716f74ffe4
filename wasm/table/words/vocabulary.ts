// The words of survival analysis in several languages, by what they mean in a heading.
import { plainLetters, wordSet } from "../text.ts";

const CONCEPTS = {
  time: "time times duration dur tenure lifetime lifespan tte ttd tt aval zeit dauer temps duree delai tiempo tempo tijd duur duracion durata duracao tid czas 시간 기간 时间 時間 期間 время срок",
  date: "date dt datum fecha dato",
  survival:
    "survival surv os uberleben ueberleben uberlebens gesamtuberleben survie supervivencia sobrevida sopravvivenza overleving overlevnad overlevelse przezycia przezycie sagkalım 생존 生存 总生存 выживаемость",
  followUp:
    "followup follow fu fup fol nachbeobachtung nachbeobachtungs beobachtungs suivi seguimiento 随访 наблюдения",
  last: "last latest contact seen lfu lka letzter letzte kontakt dernier derniere dernieres ultimo ultima",
  end: "end stop exit ende fin",
  start:
    "start begin entry enter trunc truncation t0 origin index baseline diagnosis diagnosed diag dx enrol enroll enrolled enrolment enrollment randomisation randomization randomised randomized random rand inclusion surgery operation op admission admit accept beginn diagnose debut diagnostic inicio diagnostico",
  death:
    "death deaths dead died die deceased dod dth mortality expired rip exitus tod todes tot sterbe verstorben gestorben deces decede decedee mort muerte muerto muerta fallecido fallecida fallecimiento falecido falecida obito morte morto morta deceduto deceduta decesso overleden død zgon olum nonsurvivor 사망 死亡 смерть умер умерла",
  alive:
    "alive living survived survivor lebt lebend vivant vivante vivo viva levend levende zyje 存活 жив жива",
  censor: "censor censored censoring censorship cens cnsr zensiert zensur censure censurado censura",
  event:
    "event events evt outcome endpoint ereignis evenement evento uncensored 転帰 结局 事件 событие исход",
  /** These name the event only where they stand alone: "heart failure" and "vital capacity" are predictors. */
  failure: "failure fail failed observed delta churn churned arrest vital",
  status: "status stat state indicator ind flag statut etat estado stato 状态 状態 статус",
  cause: "cause specific cod ursache",
  lower: "lower left lo low lb untere",
  upper: "upper right hi high ub obere",
  before:
    "prior previous prev history hx past family familial father mother parent sibling spouse partner alone expected predicted score",
  age: "age alter edad eta idade birth born dob geburts naissance nacimiento",
  id: "id ids identifier nr no num number barcode uuid mrn key code seq seqn eid chart serial nummer numero",
  person:
    "patient patients pat pt subject subj participant person individual case cases record submitter usubjid subjid pid ptid paciente paziente mouse rat animal",
  specimen: "sample specimen row rownames obs unnamed",
  personal: "name surname firstname lastname initials phone email address vorname nachname nom nombre",
  note: "note notes comment comments remark remarks bemerkung bemerkungen kommentar",
  filler:
    "to of in at from since until after the is has up and or yes overall total n study elapsed length len known free bound limit interval recode yn bis seit de du des del la",
} as const;

export type Concept = Exclude<keyof typeof CONCEPTS, "filler"> | "unit" | "endpoint";

/** Endpoints other than death. Words of one list name the same endpoint. */
const ENDPOINTS = [
  "progression progressed progress prog pfs pfi ttp",
  "recurrence recurred recur relapse relapsed rfs rfi ttr dfs dfi rezidiv recidive recidiva",
  "efs",
  "dss css bcss",
  "mfs dmfs",
];

export const MEANINGS = new Map<string, keyof typeof CONCEPTS>(
  Object.entries(CONCEPTS).flatMap(([concept, words]) =>
    [...wordSet(words)].map((word) => [plainLetters(word), concept as keyof typeof CONCEPTS] as const),
  ),
);

export const ENDPOINT_OF = new Map(
  ENDPOINTS.flatMap((words) => [...wordSet(words)].map((word) => [word, words.split(" ")[0]] as const)),
);

/** Headings of one letter, as textbooks write them. */
export const LETTERS = new Map([
  ["t", "time"],
  ["e", "failure"],
  ["d", "failure"],
  ["l", "lower"],
  ["r", "upper"],
  ["u", "upper"],
]);

/** Words that alone are as likely to head a predictor: heart rate, diastolic pressure, progesterone, a state. */
export const AMBIGUOUS_ALONE = wordSet(
  "hr dia mo mon mes tag prog tot op state ind flag contact dur tt cod css dni gun",
);

/** Terms of medicine that are made of the words above, but say nothing of the follow-up. */
export const TERMS =
  /\b(5 ?fu|programmed (cell )?death|dead space|(living|deceased) (donor|related|situation|arrangements?|area|conditions?|with)|(daily|assisted|independent) living)\b/g;

/** Headings of a patient's place in the study's design. Such a group may part the outcomes completely. */
export const ARMS = wordSet("treatment trt rx arm drug dose genotype strain");

/** Headings of a group of patients whose numbers are mere labels. */
export const CLUSTERS = wordSet(
  "inst institution center centre zentrum centro hospital clinic zip zipcode postcode litter cage batch",
);

/** Words for joining a study, among those for a start. */
export const ENROLMENT = /^(rand|enrol|inclusion|entry|baseline|index)/;

/** Measurements in whole numbers, by which a table is often sorted. */
export const SORTED_BY = wordSet("age weight wt height dose size volume score year");

/** Headings of a count, which may be of patients or of anything about one patient. */
export const COUNTS = wordSet("count counts freq frequency");

/** Headings of a number of patients, without their spaces and punctuation. */
export const PATIENT_COUNTS =
  /^(nrisk|(n|no|num|number)?atrisk|(n|no|num|number)(of)?(patients|subjects|animals))$/;
