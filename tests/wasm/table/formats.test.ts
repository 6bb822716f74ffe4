import { readFileSync } from "node:fs";
import { strToU8, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { limits, writeCsv } from "../../../wasm/table/index.ts";
import { checkFileSize } from "../../../wasm/table/limits.ts";
import { parseNumber } from "../../../wasm/table/values/numbers.ts";
import { column, flags, patients, predictorNames, read, sample, table, warning } from "./support.ts";

const plain = String(sample("01_plain.csv"));
const [header, ...rows] = plain.trim().split("\n");
const withRows = (above, below = []) => [...above, ...rows, ...below].join("\n");
const numbers = ({ cohort }) => [cohort.outcome, cohort.predictors.map(({ values }) => values)];
const outcome = { days: (patient) => patient.days, dead: (patient) => Number(patient.dead) };

describe("the same table saved another way", () => {
  test.each([
    [
      "a title and blank rows",
      withRows(["Cohort of 2015", "", "Exported,2024-01-01", "N,32", ",,,,,,", header]),
    ],
    ["a group heading above", withRows([",Outcome,,Patient,,Tumour,", header])],
    ["units below", withRows([header, ",days,,years,,,ng/ml"])],
    ["a commented header", withRows(["# made by hand", `# ${header}`])],
    [
      "codes between two headers",
      withRows(["Code,Time,Status,Age,Sex,Stage,Marker", "1,1,1,1,1,1,1", header]),
    ],
    ["a note and a total at the foot", withRows([header], ["Total,19668,22,,,,", "", "Source: invented"])],
    ["its header again", plain.replace("P17,", `${header}\nP17,`)],
    ["a blank after each comma, and quotes", plain.replace(/[^,\n]+/g, '"$&"').replaceAll(",", ", ")],
    ["single quotes", plain.replace(/[^,\n]+/g, "'$&'")],
    ["a separator that ends each row", withRows([header]).replace(/(?<=\n.*)$/gm, ",")],
    ["vertical bars", plain.replaceAll(",", "|")],
    ["full-width letters and a final stop", plain.replace(",F,II,", ",Ｆ,ii.,").replace(",82,", ",８２,")],
    ["a stray NUL", plain.replace(",II,", ",II\0,")],
    ["UTF-16", Buffer.from(`\ufeff${plain.replaceAll(",", "\t")}`, "utf16le")],
  ])("with %s", async (_, file) => {
    const result = await read(file);
    expect(result.questions).toEqual([]);
    expect(numbers(result)).toEqual(numbers(await read(plain)));
  });

  test("without headings, its columns are numbered", async () => {
    const result = await read(rows.join("\n"), { time: "column 2", event: "column 3" });
    expect(numbers(result)).toEqual(numbers(await read(plain)));
  });

  test("with numbers for headings", async () => {
    const genes = Object.fromEntries(
      patients.map(({ age }, at) => [`${7150 + at} `, (patient) => (patient.days % age) / 8]),
    );
    expect((await read(table({ ...outcome, ...genes }))).cohort.predictors).toHaveLength(32);
  });

  test("quoted line breaks and wide characters survive the ends of chunks", async () => {
    const lines = Array.from(
      { length: 6000 },
      (_, row) => `${row + 1},${row % 2},"äö,\r\n""${row % 3}""\r\nü€"`,
    );
    const result = await read(Buffer.from(`time,status,group\r\n${lines.join("\r\n")}`));
    expect([result.rows, result.cohort.lines.at(-1)]).toEqual([6000, 6001]);
    expect(column(result, "group").levels).toEqual([0, 1, 2].map((level) => `äö, "${level}" ü€`));
  });

  test("the encoding is shown and can be set", async () => {
    const result = await read(sample("10_excel_german.csv"), { encoding: "windows-1251" });
    expect([result.format.encoding, column(result, "Geschlecht").levels]).toEqual([
      "windows-1251",
      ["mдnnlich", "weiblich"],
    ]);
  });
});

test("a workbook asks for its sheet, and keeps dates, truth values and decimals", async () => {
  const file = readFileSync(new URL("../../fixtures/workbook.xlsx", import.meta.url));
  const asked = await read(file);
  expect(asked.questions.map(({ choices }) => choices.map(({ label }) => label))).toEqual([
    ["Training", "Validation"],
  ]);
  const result = await read(file, { sheet: "Training" });
  expect([result.questions, result.cohort.outcome]).toEqual([[], (await read(plain)).cohort.outcome]);
  expect(column(result, "Marker").values[1]).toBeCloseTo(3.301, 9);
  expect((await read(file, { sheet: "Validation" })).rows).toBe(12);
  await expect(read(file.subarray(0, 900))).rejects.toMatchObject({ code: "bad_workbook" });
});

test("a workbook with one far cell is refused before the space between is filled", async () => {
  const sheet = strToU8('<row r="1048576"><c r="XFD1048576" t="n"><v>1</v></c></row>');
  await expect(read(zipSync({ "xl/worksheets/sheet1.xml": sheet }))).rejects.toThrow(
    "row 1048576 and column XFD",
  );
});

describe("numbers", () => {
  test.each([
    ["1,234.5", 1234.5],
    ["1.234,5", 1234.5],
    ["1 234,5", 1234.5],
    ["1'234.5", 1234.5],
    ["12,34,567", 1234567],
    ["−3", -3],
    ["(14)", -14],
    ["+.5", 0.5],
    ["1,5E3", 1500],
    ["$1,200.00", 1200],
    ["12 %", 12],
    ["0013", 13],
  ])("%s is %d", (text, value) => expect(parseNumber(text).value).toBe(value));

  test.each(["1,23,4", "1.2.3", "0x10", "1e999", "15-19", "1:DEAD", "(3", "-", "1 2"])("%s is none", (text) =>
    expect(parseNumber(text)).toBeNull(),
  );

  test("a mark that could be either is asked about, unless another column shows which", async () => {
    const file = "time;status;x\n413;1;5\n1.067;0;6\n";
    expect(flags(await read(file))).toEqual(["--decimal"]);
    expect((await read(file, { decimal: "." })).cohort.outcome.time[1]).toBe(1.067);
    const shown = await read(file.replace(";6", ";6,5"));
    expect([shown.questions, shown.cohort.outcome.time[1]]).toEqual([[], 1067]);
  });

  test("points that look like thousands are asked about even beside decimal points", async () => {
    const file = plain.replace(/,(\d)(\d{3}),/g, ",$1.$2,");
    expect(flags(await read(file))).toEqual(["--decimal"]);
    expect(numbers(await read(file, { decimal: "," }))).toEqual(numbers(await read(plain)));
  });

  test("a stray word stays one missing cell, and is named", async () => {
    const result = await read(plain.replace("1.62", "haemolysed"));
    expect(column(result, "marker").levels).toEqual([]);
    expect(warning(result, "stray_cells")).toContain('"haemolysed" in "marker", row 4');
  });

  test.each([
    ["grades", ["1", "2", "3a", "3b"]],
    ["bands", ["<65", ">=65"]],
    ["signs", ["+", "-"]],
    ["genotypes", ["AA", "Aa", "aa"]],
    ["none", ["Mild", "None"]],
  ])("%s are categories", async (_, levels) => {
    const result = await read(table({ ...outcome, x: ({ index }) => levels[index % levels.length] }));
    expect(column(result, "x").levels.toSorted()).toEqual(levels.toSorted());
  });

  test.each([
    ["limit", 1],
    ["half", 0.5],
    ["missing", Number.NaN],
  ])("a limit read as %s", async (belowLimit, value) => {
    expect(column(await read(plain.replace("0.96", "<1"), { belowLimit }), "marker").values[0]).toBe(value);
  });

  test("a code for missing spares a time of the same number", async () => {
    const result = await read(plain.replace("413,1,70", "999,1,999"), { missing: ["999"] });
    expect([result.cohort.outcome.time[0], column(result, "age").values[0]]).toEqual([999, Number.NaN]);
  });

  test.each(["-9", "-99", "999", "9999"])("an age of %s is asked about", async (code) => {
    expect(flags(await read(plain.replace(",70,", `,${code},`)))).toEqual(["--missing"]);
  });
});

describe("bad input", () => {
  test.each([
    ["nothing", "", "empty_file"],
    ["blank lines", "\n \n,,\n", "empty_file"],
    ["only headings", header, "not_a_table"],
    ["a picture", Uint8Array.from({ length: 400 }, (_, at) => (at * 37) % 251), "not_a_table"],
    ["a web page", "<html>\n<body>\n<p>Hello</p>\n</body>\n", "not_a_table"],
    ["an open quote", plain.replace("P03", '"P03'), "bad_quote"],
    ["too many rows", `a,b\n${"1,2\n".repeat(limits.rows + 2)}`, "too_large"],
    ["too many columns", `${"1,".repeat(limits.columns)}1\n`, "too_large"],
  ])("%s is refused", async (_, file, code) => {
    await expect(read(file)).rejects.toMatchObject({ code });
  });

  test("a file is refused by its size alone", () => {
    expect(() => checkFileSize(limits.bytes + 1)).toThrow("1,500,000,000 bytes");
  });

  test("too many categories are refused by name", async () => {
    const file = `time,status,x\n${Array.from({ length: 1001 }, (_, row) => `${row},1,c${row}\n`).join("")}`;
    await expect(read(file, { columns: [{ name: "x", type: "category" }] })).rejects.toMatchObject({
      code: "too_large",
      column: "x",
    });
  });

  test("a row with a cell too many is set aside, not shifted", async () => {
    const { setAside } = await read(plain.replace("P02,23", "P02,23,5"));
    expect(setAside).toEqual([{ row: 3, id: null, reason: "It has 8 cells, but the table has 7 columns." }]);
  });

  test("an unknown column is named beside those there are", async () => {
    await expect(read(plain, { time: "months" })).rejects.toThrow(
      'no column "months". The file has "id", "days"',
    );
  });
});

describe("hostile text", () => {
  const names = ["<img src=x onerror=alert(1)>", "=CMD()", "__proto__", "constructor", "a", "a"];

  test("is a heading or a category like any other", async () => {
    const lines = patients.map(({ days, dead, index }) =>
      [days, Number(dead), ...names.map(() => names[index % 4])].join(),
    );
    const result = await read([["days", "dead", ...names].join(), ...lines].join("\n"), {
      columns: [{ name: "__proto__", reference: "constructor" }],
    });
    expect(predictorNames(result)).toEqual([...names.slice(0, 5), "a (2)"]);
    expect(column(result, "__proto__").levels).toEqual(["constructor", names[0], names[1], names[2]]);
  });

  test("is written so that a spreadsheet does not run it", () => {
    const csv = writeCsv(
      ["=A1", "x"],
      [
        ["@SUM(1)", -1.5],
        ["-2+3", "-4"],
        [" =1", Number.NaN],
        ['a,"b"', null],
      ],
    );
    expect(csv).toBe(`"'=A1",x\n"'@SUM(1)",-1.5\n"'-2+3",-4\n"' =1",\n"a,""b""",\n`);
  });
});
