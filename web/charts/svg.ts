// A canvas that records what is drawn on it as SVG.
import { Context } from "svgcanvas";

const namespace = "http://www.w3.org/2000/svg";
const anchors = { left: "start", start: "start", center: "middle", right: "end", end: "end" };
/** How far the alphabetic baseline lies below each of the others, in ems of Helvetica. */
const drops = { top: 0.8, hanging: 0.72, middle: 0.3, alphabetic: 0, ideographic: -0.2, bottom: -0.2 };

/** XML has no way to write control characters or half a surrogate pair. */
const xmlText = (text: string): string => text.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, " ");

const rounded = (pixels: number): number => Math.round(100 * pixels) / 100;

function element(name: string, attributes: Record<string, string | number>, text = ""): SVGElement {
  const node = document.createElementNS(namespace, name);
  for (const [key, value] of Object.entries(attributes)) node.setAttribute(key, String(value));
  node.textContent = xmlText(text);
  return node;
}

export class SvgCanvas extends Context {
  getContext(): this {
    return this;
  }

  // The library's own two methods search the whole path on every call, which stalls the page on a long curve.
  override moveTo(x: number, y: number): void {
    this.#extend("M", x, y);
  }

  override lineTo(x: number, y: number): void {
    this.#extend(this.__currentDefaultPath === "" ? "M" : "L", x, y);
  }

  // The library draws a circle as one arc whose ends nearly meet, so the least rounding moves its centre.
  override arc(x: number, y: number, radius: number, start: number, end: number, reverse?: boolean): void {
    if (end - start < 2 * Math.PI) {
      super.arc(x, y, radius, start, end, reverse);
      return;
    }
    this.moveTo(x + radius, y);
    for (const across of [-2 * radius, 2 * radius]) {
      this.__currentDefaultPath += `a${radius} ${radius} 0 0 1 ${across} 0`;
    }
  }

  #extend(command: string, x: number, y: number): void {
    const { a, b, c, d, e, f } = this.__transformMatrix;
    this.__currentPosition = { x, y };
    this.__currentDefaultPath += `${command}${rounded(a * x + c * y + e)} ${rounded(b * x + d * y + f)}`;
  }

  // The library's own method parses the font in a style attribute, which our Content-Security-Policy forbids,
  // and places text by dominant-baseline, which word processors and drawing programs ignore.
  override fillText(text: string, x: number, y: number): void {
    const [, weight, size, family] = this.font.match(/(bold )?([\d.]+)px (.*)/) ?? [];
    const transform = this.getTransform();
    const attributes = {
      x,
      y: y + Number(size) * drops[this.textBaseline],
      fill: this.fillStyle,
      "font-family": family,
      "font-size": size,
      "text-anchor": anchors[this.textAlign],
      ...(weight && { "font-weight": "bold" }),
      ...(!transform.isIdentity && { transform: transform.toString() }),
    };
    this.__closestGroupOrSvg().append(element("text", attributes, text));
  }

  /** The finished file, on a sheet of `paper`. */
  serialise(title: string, description: string, paper: string): string {
    const svg = this.getSvg().cloneNode(true) as SVGSVGElement;
    const [width, height] = [svg.width.baseVal.value, svg.height.baseVal.value];
    svg.setAttribute("viewBox", `0 0 ${width} ${height}`);
    svg.setAttribute("role", "img");
    svg.removeAttribute("xmlns");
    for (const path of svg.querySelectorAll("path:not([d])")) path.remove();
    for (const group of [...svg.querySelectorAll("g")].reverse()) if (!group.firstChild) group.remove();
    svg.prepend(
      element("title", {}, title),
      element("desc", {}, description),
      element("rect", { width, height, fill: paper }),
    );
    return new XMLSerializer().serializeToString(svg);
  }
}
