import type { ComponentChildren, JSX } from "preact";
import { useContext, useState } from "preact/hooks";
import { Button } from "./button.tsx";
import { formatCount } from "./format.ts";
import type { TermName } from "./glossary.ts";
import { OnPaper } from "./paper.ts";
import { Term } from "./term.tsx";

export interface TableColumn<Row> {
  heading: ComponentChildren;
  /** Lets the heading explain itself. */
  term?: TermName;
  cell: (row: Row, index: number) => ComponentChildren;
  numeric?: boolean;
}

interface TableProps<Row> {
  /** Names the table for screen readers, and heads it on paper. */
  caption: string;
  /** The first column heads its row. */
  columns: TableColumn<Row>[];
  rows: readonly Row[];
  /** Longer tables are shown this many rows at a time. */
  pageSize?: number;
  /** On a phone each row becomes a block of labelled figures. The headings must be text. */
  folds?: boolean;
}

export const headingOf = ({
  heading,
  term,
}: Pick<TableColumn<never>, "heading" | "term">): ComponentChildren =>
  term ? <Term name={term}>{heading}</Term> : heading;

export function Table<Row>({ caption, columns, rows, folds, ...paging }: TableProps<Row>): JSX.Element {
  const onPaper = useContext(OnPaper);
  const pageSize = onPaper ? rows.length : (paging.pageSize ?? 50);
  const [wanted, setFirst] = useState(0);
  const first = wanted < rows.length ? wanted : 0;
  const end = Math.min(first + pageSize, rows.length);
  const align = (column: TableColumn<Row>): string | undefined => (column.numeric ? "numeric" : undefined);
  return (
    <div class="stack tight">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a table that scrolls must be reachable by keyboard. */}
      <section class="table-frame" aria-label={caption} tabIndex={0}>
        <table aria-label={caption} class={folds ? "folds" : undefined}>
          {onPaper && <caption>{caption}</caption>}
          <thead>
            <tr>
              {columns.map((column, index) => (
                <th key={index} scope="col" class={align(column)}>
                  {headingOf(column)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.slice(first, end).map((row, offset) => (
              <tr key={first + offset}>
                {columns.map((column, index) => {
                  const Cell = index === 0 ? "th" : "td";
                  return (
                    <Cell
                      key={index}
                      scope={index === 0 ? "row" : undefined}
                      class={align(column)}
                      data-label={folds && index > 0 ? column.heading : undefined}
                    >
                      {column.cell(row, first + offset)}
                    </Cell>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      {rows.length > pageSize && (
        <div class="row small muted">
          {formatCount(first + 1)} to {formatCount(end)} of {formatCount(rows.length)}
          <Button compact disabled={first === 0} onClick={() => setFirst(Math.max(0, first - pageSize))}>
            Previous
          </Button>
          <Button compact disabled={end === rows.length} onClick={() => setFirst(end)}>
            Next
          </Button>
        </div>
      )}
    </div>
  );
}
