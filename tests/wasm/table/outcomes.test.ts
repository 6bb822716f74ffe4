// One cohort under the headings and codings that files use. Each must give that cohort, or ask.
import { describe, expect, test } from "vitest";
import { readTable, readTestCohort } from "../../../wasm/table/index.ts";
import {
  coded,
  dateOf,
  days,
  dead,
  expectCohort,
  flags,
  predictorNames,
  read,
  readAccepting,
  table,
  warning,
} from "./support.ts";

const age = (patient) => patient.age;
const id = (patient) => patient.id;
const ifDead = (cell) => (patient) => (patient.dead ? cell(patient) : "");
const ifAlive = (cell) => (patient) => (patient.dead ? "" : cell(patient));
const iso = (parts) => parts.join("-");
const entry =
  (write = iso) =>
  (patient) =>
    write(dateOf(patient));
const exit =
  (write = iso) =>
  (patient) =>
    write(dateOf(patient, patient.days));
const flag = (patient) => patient.index % 2;
const relapseDays = (patient) => (patient.index % 3 ? patient.days : Math.floor(patient.days / 2));
const relapsed = (patient) => Number(patient.index % 3 === 0);

describe("a duration and a status", () => {
  test.each([
    ["T", "E", 1, 0],
    ["duration", "observed", "True", "False"],
    ["week", "arrest", 1, 0],
    ["futime", "fustat", "1.0", "0.0"],
    ["survtime", "mortstat", 1, 0],
    ["tenure", "Churn", "Yes", "No"],
    ["SurvivalTime", "VitalStatus", "D", "A"],
    ["Overall Survival (Days)", "Overall Survival Status", "1:DECEASED", "0:LIVING"],
    ["os_days", "os_event", "Y", "N"],
    ["time_to_event", "outcome", "Event", "No event"],
    ["follow_up", "status", "Died of disease", "Lost to follow-up"],
    ["days", "alive", "no", "yes"],
    ["days", "survived", 0, 1],
    ["days", "Status (1=alive; 2=dead)", 2, 1],
    ["days", "Status (0 = dead / 1 = alive)", 0, 1],
    ["days", "result", "Deceased", "Living"],
    ["dfs_time", "recurrence", "Recurred", "Disease free"],
    ["Durée de suivi (jours)", "Décès", "oui", "non"],
    ["Tiempo de seguimiento", "Estado", "Fallecido", "Vivo"],
    ["Beobachtungszeit", "Ereignis", "WAHR", "FALSCH"],
    ["生存时间", "生存状态", "死亡", "存活"],
    ["time", "status", 1, -1],
  ])("%s with %s = %s", async (time, status, yes, no) => {
    const result = await read(table({ age, [status]: coded(yes, no), smoking_status: flag, [time]: days }));
    expectCohort(result);
    expect(predictorNames(result)).toEqual(["age", "smoking_status"]);
  });

  test.each([
    ["AVAL", "CNSR", 0, 1],
    ["time", "Censored", "TRUE", "FALSE"],
    ["time", "died", 1, 2],
    ["overall_survival_days", "overall_survival", 0, 1],
    ["time", "status", "B", "Q"],
  ])("%s with %s = %s is asked about", async (time, status, yes, no) => {
    const file = table({ [time]: days, [status]: coded(yes, no), age });
    expect(flags(await read(file))).toEqual(["--event-value"]);
    expectCohort(await read(file, { eventValues: [String(yes)] }));
  });

  test("a status that marks only the events is asked about", async () => {
    const file = table({ days, died: coded("x", ""), age });
    expect(flags(await read(file))).toEqual(["--empty-status"]);
    expectCohort(await read(file, { emptyStatus: "censored" }));
  });

  test("a status of 9 can be set aside as unknown", async () => {
    const result = await readAccepting(
      table({ days, status: (patient) => (patient.index === 0 ? 9 : dead(patient)), age }),
    );
    expect([result.rows, result.events, result.setAside[0].row]).toEqual([31, 21, 2]);
  });

  test("a predictor is never taken for the status unasked", async () => {
    expect(flags(await read(table({ days, sex: flag, er_status: dead, age })))).toEqual(["--event"]);
  });

  test("unknown headings are asked about, and can be named", async () => {
    const file = table({ a: days, b: dead, age });
    expect(flags(await read(file))).toEqual(["--time"]);
    expectCohort(await read(file, { time: "A", event: "b" }));
  });

  test("a saved reading asks about a value that it does not know", async () => {
    const { reading } = await read(table({ days, status: dead, age }));
    expect(flags(await read(table({ days, status: coded(2, 1), age }), reading))).toEqual(["--event-value"]);
  });

  test("times in several units are converted to the commonest", async () => {
    const written = (patient) => (patient.days % 7 ? `${patient.days} days` : `${patient.days / 7} weeks`);
    const result = await read(table({ followup: written, dead, age }));
    expectCohort(result);
    expect(result.cohort.timeUnit).toBe("days");
  });
});

describe("two time columns", () => {
  test("without a status", async () => {
    expectCohort(
      await read(table({ days_to_death: ifDead(days), days_to_last_followup: ifAlive(days), age })),
    );
  });

  test("the second is found when the first is named", async () => {
    const file = table({ days_to_death: ifDead(days), last_contact_days: ifAlive(days), dead, age });
    expectCohort(await read(file, { time: "days_to_death" }));
  });

  test("losing the censored rows is never silent", async () => {
    const file = table({ days_to_death: ifDead(days), other: ifAlive(days), dead, age });
    expect(flags(await read(file))).toContain("--censor-time");
    expectCohort(await read(file, { censorTime: "other" }));
  });

  test("a death that is not the event ends the follow-up, and is pointed out", async () => {
    const result = await read("status,days_to_death,days_to_last_contact,x\n1,9,5,1\n0,8,4,2\n0,,7,3\n");
    expect([...result.cohort.outcome.time]).toEqual([9, 8, 7]);
    expect(warning(result, "disputed_status")).toContain("Row 3");
  });

  test("entry and exit", async () => {
    expectCohort(
      await read(table({ entry: age, exit: (patient) => patient.age + patient.days, dead, flag })),
    );
  });
});

describe("dates", () => {
  const months = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ");
  test.each([
    ["2016-05-02", iso],
    ["2016/5/2", (parts) => parts.map(Number).join("/")],
    ["02.05.2016", ([y, m, d]) => `${d}.${m}.${y}`],
    ["5/2/16", ([y, m, d]) => `${Number(m)}/${Number(d)}/${y.slice(2)}`],
    ["02/05/2016 00:00", ([y, m, d]) => `${d}/${m}/${y} 00:00`],
    ["2016-05-02T00:00:00Z", (parts) => `${iso(parts)}T00:00:00Z`],
    ["02-May-16", ([y, m, d]) => `${d}-${months[m - 1]}-${y.slice(2)}`],
    ["May 2, 2016", ([y, m, d]) => `"${months[m - 1]} ${Number(d)}, ${y}"`],
    ["02MAY2016:00:00:00", ([y, m, d]) => `${d}${months[m - 1].toUpperCase()}${y}:00:00:00`],
    ["2016年5月2日", ([y, m, d]) => `${y}年${Number(m)}月${Number(d)}日`],
    ["20160502", (parts) => parts.join("")],
    ["42492", (parts) => Date.parse(iso(parts)) / 864e5 + 25569],
  ])("written as %s", async (_, write) => {
    expectCohort(
      await read(
        table({ "Date of diagnosis": entry(write), "Date of last contact": exit(write), dead, age }),
      ),
    );
  });

  test("a death date, a last contact and a status, beside a recurrence", async () => {
    const recurrence = (patient) => (relapsed(patient) ? iso(dateOf(patient, relapseDays(patient))) : "");
    const columns = {
      surgery_date: entry(),
      recurrence_date: recurrence,
      date_of_death: ifDead(exit()),
      last_visit: ifAlive(exit()),
      age,
    };
    expectCohort(await read(table(columns)));
    expectCohort(await read(table({ ...columns, status: coded("dead", "alive") })));
  });

  test.each(["alive", "9999-12-31", "01/01/1900"])("a death date of %s is none", async (filler) => {
    const death = (patient) => (patient.dead ? exit()(patient) : filler);
    expectCohort(await read(table({ enrolled: entry(), death, last_seen: exit(), age })));
  });

  test("many dates that cannot be read are not dropped unasked", async () => {
    const end = (patient) => (patient.index % 4 ? exit()(patient) : "spring");
    expect(flags(await read(table({ start: entry(), end, dead, age })))).toEqual(["--drop-impossible"]);
  });

  test("a month without a day is its middle", async () => {
    const { cohort } = await read("start,end,dead,x\nJan 2015,2015-03,1,1\n02/2015,2015-02-20,0,2\n");
    expect([...cohort.outcome.time]).toEqual([59, 5]);
  });

  test("two possible origins are asked about", async () => {
    const later = (patient) => iso(dateOf(patient, 9));
    expect(flags(await read(table({ diagnosis: entry(), surgery: later, end: exit(), dead, age })))).toEqual([
      "--start",
    ]);
  });

  test("a day that the calendar lacks sets its row aside", async () => {
    const end = (patient) => (patient.index === 2 ? "2017-02-30" : exit()(patient));
    const { setAside } = await read(table({ start: entry(), end, dead, age }));
    expect(setAside).toEqual([{ row: 4, id: null, reason: '"end" is "2017-02-30", which is no date.' }]);
  });

  test("a file that mixes both orders is asked about", async () => {
    const mixed = (patient) =>
      (([y, m, d]) => (patient.index % 2 ? `${d}/${m}/${y}` : `${m}/${d}/${y}`))(dateOf(patient));
    expect(flags(await read(table({ start: mixed, end: exit(), dead, age })))).toContain("--date-order");
  });
});

describe("columns that are no predictors", () => {
  test.each([
    ["other endpoints", { OS: dead, "OS.time": days, PFI: relapsed, "PFI.time": relapseDays }],
    [
      "an endpoint that only its values reveal",
      { time: days, status: dead, stroke: relapsed, stroke_time: relapseDays },
    ],
    ["the time in another unit", { days, dead, m: (patient) => (patient.days / 30.4375).toFixed(1) }],
    ["the logarithm of the time", { days, dead, y: (patient) => Math.log(patient.days) }],
    [
      "the age at the last visit",
      { days, dead, age_at_last_visit: (patient) => patient.age + patient.days / 365 },
    ],
    [
      "the time of a later treatment",
      { days, dead, txtime: (patient) => Math.floor((patient.days * (5 + (patient.index % 5))) / 10) },
    ],
    [
      "a cause that names the living",
      { days, dead, why: (patient) => (patient.dead ? ["heart", "lung"][patient.index % 2] : "well") },
    ],
    ["a copy of the status", { days, dead, group: coded("b", "a") }],
    ["a column filled only for events", { days, dead, icd: ifDead((patient) => `C${patient.index % 3}`) }],
    [
      "identifiers",
      { "": ({ index }) => index + 1, MRN: ({ index }) => 7_000_003 * (index + 1), code: id, days, dead },
    ],
    ["names and free text", { who: ({ index }) => `Person ${index}`, comment: flag, days, dead }],
  ])("%s", async (_, columns) => {
    const result = await read(table({ ...columns, age }));
    expectCohort(result);
    expect(predictorNames(result)).toEqual(["age"]);
    expect(result.columns.filter(({ name }) => name !== "age").every(({ reason }) => reason)).toBe(true);
  });

  test("predictors with like-sounding headings stay", async () => {
    const measure = ({ index }) => (index * 7) % 11;
    const headings = [
      "hr",
      "heart_failure",
      "pack_years",
      "diabetes_duration",
      "vital_capacity",
      "prior_relapse",
      "age_years",
      "t_stage",
      "overall_stage",
      "OS9",
      "marital_status",
      "protime",
    ];
    const result = await read(
      table({ days, dead, ...Object.fromEntries(headings.map((name) => [name, measure])) }),
    );
    expectCohort(result);
    expect(predictorNames(result)).toEqual(headings);
  });

  test("the user can overrule, and is warned", async () => {
    const result = await read(table({ days, dead, relapsed, age }), {
      columns: [{ name: "relapsed", type: "number" }],
    });
    expect(predictorNames(result)).toEqual(["relapsed", "age"]);
    expect(warning(result, "leaks_kept")).toContain('"relapsed"');
  });
});

describe("several rows for a patient", () => {
  test("one kind of row can be chosen", async () => {
    const kinds = [
      table({ id, type: () => "death", time: days, status: dead, age }),
      table({ id, type: () => "relapse", time: relapseDays, status: relapsed, age }),
    ];
    const file = kinds[0] + kinds[1].slice(kinds[1].indexOf("\n") + 1);
    const { change } = (await read(file)).questions[0].choices.find(({ label }) => label.includes('"death"'));
    const result = await read(file, change);
    expectCohort(result);
    expect(predictorNames(result)).toEqual(["age"]);
  });

  test("intervals in any order give the first values and the first event", async () => {
    const file = "id,start,stop,event,x\na,5,9,1,2\na,0,5,0,1\na,9,12,1,3\nb,2,7,0,8\nb,0,2,0,\nc,0,4,1,5\n";
    const { cohort } = await readAccepting(file);
    expect([[...cohort.outcome.time], [...cohort.outcome.event]]).toEqual([
      [9, 7, 4],
      [1, 0, 1],
    ]);
    expect([...cohort.predictors[0].values]).toEqual([1, Number.NaN, 5]);
  });
});

describe("other outcomes", () => {
  const bounds = ({ cohort: { outcome } }) => [[...outcome.lower], [...outcome.upper]];
  const OPEN = Number.POSITIVE_INFINITY;

  test.each(["lower,upper", "left,right", "L,R", "time1,time2", "Lower bound (days),Upper bound (days)"])(
    "bounds headed %s",
    async (headings) => {
      const result = await read(`${headings},x\n2,5,1\n3,,2\n,4,3\n6,6,4\n0,7,5\n8,Inf,6\nNA,NA,7\n`);
      expect(result.questions).toEqual([]);
      expect(bounds(result)).toEqual([
        [2, 3, -OPEN, 6, -OPEN, 8],
        [5, OPEN, 4, 6, 7, OPEN],
      ]);
      expect([result.events, result.setAside[0].row]).toEqual([4, 8]);
    },
  );

  test("bounds beside a column that restates the kind of censoring", async () => {
    const result = await read("left,right,status,x\n2,5,3,1\n3,,0,2\n,4,2,3\n6,6,1,4\n");
    expect([result.questions, predictorNames(result)]).toEqual([[], ["x"]]);
    expect(result.cohort.outcome.upper).toHaveLength(4);
  });

  test("bounds in the wrong order are named", async () => {
    const { questions } = await read("lower,upper,x\n2,5,1\n9,4,2\n1,3,3\n");
    expect(questions[0].message).toContain("Row 3: its lower bound 9 is above its upper bound 4.");
  });

  test("bounds that are only ever exact or open are right-censored", async () => {
    expectCohort(await read(table({ lower: days, upper: ifDead(days), age })));
  });

  test("a status or a mark can say left-censored", async () => {
    const expected = [
      [2, 3, -OPEN],
      [2, OPEN, 4],
    ];
    expect(bounds(await read("time,status,x\n2,1,1\n3,0,2\n4,2,3\n", { leftValues: ["2"] }))).toEqual(
      expected,
    );
    expect(bounds(await readAccepting("time,status,x\n2,exact,1\n3,right,2\n4,left,3\n"))).toEqual(expected);
    expect(bounds(await read("time,x\n2,1\n>3,2\n<4,3\n"))).toEqual(expected);
  });

  test("competing values are numbered in their order, and a rare one is named", async () => {
    const result = await read("time,status,x\n1,0,1\n2,1,2\n3,2,3\n4,3,4\n", { competingValues: ["3", "1"] });
    const { outcome, causes } = result.cohort;
    expect([result.questions, causes, [...outcome.event], [...outcome.competing]]).toEqual([
      [],
      ["2", "3", "1"],
      [0, 0, 1, 0],
      [0, 2, 0, 1],
    ]);
    expect(warning(result, "rare_cause")).toContain('"3"');
  });

  test("a competing value that the file lacks is refused", async () => {
    const result = await read(table({ days, dead, age }), { competingValues: ["7"] });
    expect(result.refusal.message).toContain('"7"');
  });
});

describe("an external test file", () => {
  async function readTest(file) {
    const training = await read(table({ days, dead, age, stage: (patient) => patient.stage }));
    return readTestCohort(await readTable(file), training.cohort.predictors, training.reading);
  }

  test("is matched by name, in the training unit", async () => {
    const { cohort, questions } = await readTest(
      "Stage;weeks;extra;status;AGE\niii;2;1;Dead;50\nIV;1,5;2;Alive;60\n",
    );
    expect(questions).toEqual([]);
    expect([[...cohort.outcome.time], cohort.timeUnit]).toEqual([[14, 10.5], "days"]);
    expect(cohort.predictors.map(({ name, values }) => [name, ...values])).toEqual([
      ["age", 50, 60],
      ["stage", 2, 3],
    ]);
  });

  test("names a column that it lacks", async () => {
    await expect(readTest(table({ days, dead, age }))).rejects.toMatchObject({
      code: "missing_column",
      column: "stage",
    });
  });
});
