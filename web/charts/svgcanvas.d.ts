declare module "svgcanvas" {
  /** Records canvas calls as SVG. Only the members that we use ourselves are declared. */
  export class Context {
    constructor(options: { width: number; height: number });
    font: string;
    fillStyle: string;
    textAlign: CanvasTextAlign;
    textBaseline: CanvasTextBaseline;
    getTransform(): DOMMatrix;
    getSvg(): SVGSVGElement;
    fillText(text: string, x: number, y: number): void;
    arc(x: number, y: number, radius: number, start: number, end: number, reverse?: boolean): void;
    lineTo(x: number, y: number): void;
    moveTo(x: number, y: number): void;
    protected __currentDefaultPath: string;
    protected __currentPosition: { x: number; y: number };
    protected __transformMatrix: DOMMatrix;
    /** The group that is being drawn into. */
    protected __closestGroupOrSvg(): SVGElement;
  }
}
