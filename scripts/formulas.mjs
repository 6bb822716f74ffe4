// Turns a .tex file into MathML when the page is built, so that the page carries neither KaTeX nor its fonts.
import katex from "katex";

/** Each paragraph of the file becomes one displayed formula. @type {import("vite").Plugin} */
export const formulas = {
  name: "formulas",
  transform(source, id) {
    if (!id.endsWith(".tex")) return null;
    const lines = source.trim().split(/\n\s*\n/);
    const markup = lines.map((line) => katex.renderToString(line, { output: "mathml", displayMode: true }));
    return `export default ${JSON.stringify(markup.join(""))};`;
  },
};
