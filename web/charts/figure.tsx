import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { theme } from "../state/theme.ts";
import { Button, download, formatCount, formatNumber, messageOf, Notice, Table } from "../ui/index.ts";
import { Chart } from "./chart.ts";
import { lookOf } from "./drawing/look.ts";
import type { Cell, Plot } from "./plot.ts";
import { useWidth } from "./width.ts";
import "./figure.css";

const formats = { svg: "svgOf", png: "pngOf", csv: "csvOf" } as const;
const mostRowsShown = 1000;

/** The figure as SVG text, light and ready to print. It scales with its container. */
export async function figureSvg(plot: Plot, width?: number): Promise<string> {
  return (await import("./export.ts")).svgOf(plot, width);
}

function Canvas({ plot }: { plot: Plot }): JSX.Element {
  const [sheet, width] = useWidth<HTMLDivElement>();
  const canvas = useRef<HTMLCanvasElement>(null);
  const chart = useRef<Chart<"line"> | undefined>(undefined);
  const shade = theme.value;
  useLayoutEffect(() => {
    if (!canvas.current || width === 0) return;
    const drawing = plot.draw(lookOf(shade, width));
    chart.current?.destroy();
    Object.assign(canvas.current, { width: drawing.width, height: drawing.height });
    Object.assign(canvas.current.style, { width: `${drawing.width}px`, height: `${drawing.height}px` });
    chart.current = new Chart(canvas.current, drawing.config);
  }, [plot, shade, width]);
  useEffect(() => () => chart.current?.destroy(), []);
  return (
    <div ref={sheet} class="figure-sheet">
      <canvas ref={canvas} role="img" aria-label={`${plot.title}. ${plot.description}`} />
    </div>
  );
}

function Numbers({ plot }: { plot: Plot }): JSX.Element {
  const rows: Cell[][] = [];
  for (const row of plot.rows()) if (rows.push(row) > mostRowsShown) break;
  const columns = plot.columns.map((heading, index) => ({
    heading,
    numeric: rows.some((row) => typeof row[index] === "number"),
    cell: ({ [index]: cell }: Cell[]) => (typeof cell === "string" ? cell : formatNumber(cell)),
  }));
  return (
    <>
      <Table
        caption={`Numbers of ${plot.title}`}
        columns={columns}
        rows={rows.slice(0, mostRowsShown)}
        pageSize={12}
      />
      {rows.length > mostRowsShown && (
        <p class="muted small">
          These are the first {formatCount(mostRowsShown)} rows. The CSV file has them all.
        </p>
      )}
    </>
  );
}

interface FigureProps {
  /** It is drawn again whenever this is another object, so keep it in `useMemo` or `computed`. */
  plot: Plot;
}

export function Figure({ plot }: FigureProps): JSX.Element {
  const [showNumbers, setShowNumbers] = useState(false);
  const [problem, setProblem] = useState<string>();
  async function save(format: keyof typeof formats): Promise<void> {
    try {
      download(await (await import("./export.ts"))[formats[format]](plot), plot.title, format);
      setProblem(undefined);
    } catch (error) {
      setProblem(messageOf(error));
    }
  }
  return (
    <figure class="figure" aria-label={plot.title}>
      <span class="figure-title">{plot.title}</span>
      <div class="row figure-files">
        <Button
          variant="quiet"
          compact
          aria-expanded={showNumbers}
          onClick={() => setShowNumbers(!showNumbers)}
        >
          Numbers
        </Button>
        {(["svg", "png", "csv"] as const).map((format) => (
          <Button
            key={format}
            variant="quiet"
            compact
            aria-label={`Save ${plot.title} as ${format.toUpperCase()}`}
            onClick={() => save(format)}
          >
            {format.toUpperCase()}
          </Button>
        ))}
      </div>
      {problem && (
        <Notice tone="error" title="The figure could not be saved">
          {problem}
        </Notice>
      )}
      <Canvas plot={plot} />
      {showNumbers && <Numbers plot={plot} />}
      {plot.note && <figcaption class="muted small">{plot.note}</figcaption>}
    </figure>
  );
}
