// A page that shows any sample figure, for tests.
import "../../web/styles/tokens.css";
import "../../web/styles/base.css";
import "../../web/styles/controls.css";
import "../../web/styles/surfaces.css";
import { h, render } from "preact";
import { pngOf, svgOf } from "../../web/charts/export.ts";
import { Figure } from "../../web/charts/index.ts";
import { theme } from "../../web/state/theme.ts";
import { samples } from "./samples.ts";

/** The picture at this size, as one RGBA array. */
async function pixels(blob, width, height) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(blob) });
  await image.decode();
  const context = new OffscreenCanvas(width, height).getContext("2d");
  context.drawImage(image, 0, 0, width, height);
  return context.getImageData(0, 0, width, height).data;
}

/** The share of the marked pixels of `a` for which `b` has no like colour within two pixels. */
function unmatched(a, b, width) {
  const offsets = [0, -1, 1, -2, 2].flatMap((dy) => [0, -1, 1, -2, 2].map((dx) => 4 * (dy * width + dx)));
  const distance = (i, j) =>
    Math.max(Math.abs(a[i] - b[j]), Math.abs(a[i + 1] - b[j + 1]), Math.abs(a[i + 2] - b[j + 2]));
  let [marked, missed] = [0, 0];
  for (let i = 0; i < a.length; i += 4) {
    const depth = 255 - Math.min(a[i], a[i + 1], a[i + 2]);
    if (depth < 15) continue;
    marked++;
    // Smoothing blurs a sharp edge by a share of its depth, while a pale band must match closely.
    if (!offsets.some((offset) => distance(i, i + offset) <= Math.max(12, 0.4 * depth))) missed++;
  }
  return { marked, share: missed / marked };
}

async function compareExports(name) {
  const plot = samples[name]();
  const svg = await svgOf(plot);
  const [width, height] = svg
    .match(/viewBox="0 0 (\d+) (\d+)"/)
    .slice(1)
    .map((side) => 2 * Number(side));
  const vector = await pixels(new Blob([svg], { type: "image/svg+xml" }), width, height);
  const raster = await pixels(await pngOf(plot, 2), width, height);
  return { extra: unmatched(vector, raster, width), lost: unmatched(raster, vector, width) };
}

function show(...names) {
  const cards = names.map((name) =>
    h("section", { class: "card", id: name }, h(Figure, { plot: samples[name]() })),
  );
  render(h("main", { class: "stack" }, h("h1", null, "Figures"), cards), document.body);
}

const darken = () => (theme.value = "dark");

Object.assign(globalThis, { gallery: { names: Object.keys(samples), show, darken, compareExports } });
