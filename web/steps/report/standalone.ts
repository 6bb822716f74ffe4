import base from "../../styles/base.css?inline";
import surfaces from "../../styles/surfaces.css?inline";
import tokens from "../../styles/tokens.css?inline";
import paper from "./paper.css?inline";

const POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'";

const element = (name: string, properties: object): string =>
  Object.assign(document.createElement(name), properties).outerHTML;

/** The report as a page of its own, which may load nothing and run nothing. */
export function standalone(report: Element, title: string): string {
  return `<!doctype html>
<html lang="en" data-theme="light">
<head>
<meta charset="utf-8">
${element("meta", { httpEquiv: "Content-Security-Policy", content: POLICY })}
<meta name="viewport" content="width=device-width, initial-scale=1">
${element("title", { textContent: title })}
<style>${tokens}${base}${surfaces}${paper}</style>
</head>
<body><main>${report.outerHTML}</main></body>
</html>
`;
}
