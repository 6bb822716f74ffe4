// The cohorts that open with one click. NOTICE.md gives their sources and licence.
import type { Reading } from "../../wasm/schema/reading.ts";

export interface Example {
  id: string;
  title: string;
  summary: string;
  /** What sets it apart from a plain survival analysis, if anything. */
  feature?: string;
  credit: string;
  /** What the headings alone do not say. */
  reading: Reading;
  descriptions: Record<string, string>;
  load: () => Promise<{ default: string }>;
}

const fromSurvival = (source: string): string =>
  `${source} From R's survival package by Terry Therneau, under the GNU LGPL, version 2 or later.`;

const categories = (...names: string[]) => names.map((name) => ({ name, type: "category" as const }));

const death = "1 died, 0 alive when last seen";

const liver = {
  age: "Age in years",
  hepato: "Enlarged liver: 1 yes, 0 no",
  spiders: "Spider veins in the skin: 1 yes, 0 no",
  edema: "Oedema: 0 none, 0.5 untreated or controlled, 1 despite diuretics",
  bili: "Serum bilirubin, mg/dL",
  albumin: "Serum albumin, g/dL",
  protime: "Standardised clotting time",
  stage: "Histological stage, 1 to 4",
};

export const examples: Example[] = [
  {
    id: "pbc",
    title: "Liver disease (pbc)",
    summary: "258 patients with primary biliary cholangitis. Laboratory values predict survival well.",
    credit: fromSurvival(
      "Mayo Clinic trial, 1974 to 1984 (Therneau and Grambsch 2000): complete cases without a transplant.",
    ),
    reading: { timeUnit: "days", columns: [{ name: "stage", type: "number" }] },
    descriptions: {
      ...liver,
      time: "Days from registration to death or last contact",
      event: death,
      trt: "Treatment: 1 D-penicillamine, 2 placebo",
      sex: "1 female, 0 male",
      ascites: "Fluid in the abdomen: 1 yes, 0 no",
      chol: "Serum cholesterol, mg/dL",
      copper: "Copper in urine, µg a day",
      "alk.phos": "Alkaline phosphatase, U/L",
      ast: "Aspartate aminotransferase, U/mL",
      trig: "Triglycerides, mg/dL",
      platelet: "Platelet count",
    },
    load: () => import("./pbc.csv?raw"),
  },
  {
    id: "lung",
    title: "Lung cancer (lung)",
    summary: "167 patients with advanced lung cancer, and scores of how well they manage daily life.",
    credit: fromSurvival("North Central Cancer Treatment Group (Loprinzi et al. 1994): complete cases."),
    reading: {
      timeUnit: "days",
      columns: [
        ...categories("sex"),
        { name: "inst", type: "identifier" },
        { name: "ph.ecog", type: "number" },
      ],
    },
    descriptions: {
      time: "Days to death or last contact",
      event: death,
      inst: "Code of the treating institution",
      age: "Age in years",
      sex: "1 male, 2 female",
      "ph.ecog": "ECOG score by the physician: 0 no symptoms, up to 4 bedbound",
      "ph.karno": "Karnofsky score by the physician: 0 worst, 100 best",
      "pat.karno": "Karnofsky score by the patient",
      "meal.cal": "Calories eaten at meals",
      "wt.loss": "Pounds lost in the past six months",
    },
    load: () => import("./lung.csv?raw"),
  },
  {
    id: "stanford2",
    title: "Heart transplants (stanford2)",
    summary: "157 transplant patients with only two predictors. There is little to find.",
    credit: fromSurvival("Stanford heart transplant programme (Escobar and Meeker 1992): complete cases."),
    reading: { timeUnit: "days" },
    descriptions: {
      time: "Days to death or last contact",
      event: death,
      age: "Age in years",
      t5: "Tissue mismatch between donor and recipient",
    },
    load: () => import("./stanford2.csv?raw"),
  },
  {
    id: "mgus",
    title: "Progression or death (mgus)",
    summary: "1,384 people with monoclonal gammopathy. Most die of something else before it progresses.",
    feature: "Competing risks",
    credit: fromSurvival(
      "Mayo Clinic, courtesy of Robert Kyle (Kyle et al. 2002): the first of progression and death in mgus2.",
    ),
    reading: { eventValues: ["progression"], competingValues: ["death"] },
    descriptions: {
      months: "Months to progression, death or last contact",
      outcome: "What came first: progression to a plasma cell cancer, death, or neither",
      age: "Age at diagnosis, in years",
      sex: "F female, M male",
      hgb: "Haemoglobin",
      creat: "Creatinine",
      mspike: "Size of the monoclonal spike in serum",
    },
    load: () => import("./mgus.csv?raw"),
  },
  {
    id: "ascites",
    title: "Onset between visits (ascites)",
    summary: "270 patients with liver disease. Fluid in the abdomen is found only at a visit.",
    feature: "Interval-censored",
    credit: fromSurvival(
      "Mayo Clinic trial: patients of pbcseq who began without ascites. Death counts as censoring.",
    ),
    reading: { columns: [{ name: "stage", type: "number" }] },
    descriptions: {
      ...liver,
      lower_days: "The last visit without ascites, in days from enrolment",
      upper_days: "The first visit with ascites; empty if there was none",
      sex: "f female, m male",
    },
    load: () => import("./ascites.csv?raw"),
  },
];
