import type { JSX } from "preact";
import type { RowSetAside } from "../../../wasm/table/interpretation.ts";
import { counted } from "../../../wasm/words.ts";
import { Card, Table, type TableColumn } from "../../ui/index.ts";

const columns: TableColumn<RowSetAside>[] = [
  { heading: "Row", cell: ({ row }) => row },
  { heading: "Patient", cell: ({ id }) => id },
  { heading: "Reason", cell: ({ reason }) => reason },
];

export function SetAside({ rows }: { rows: RowSetAside[] }): JSX.Element | null {
  if (rows.length === 0) return null;
  const shown = columns.filter(({ heading }) => heading !== "Patient" || rows.some(({ id }) => id));
  return (
    <Card
      title={`${counted(rows.length, "row")} set aside`}
      lead="Rows are numbered as a spreadsheet shows them."
    >
      <Table caption="Rows set aside" columns={shown} rows={rows} pageSize={10} />
    </Card>
  );
}
