import base from "../../styles/base.css?inline";
import surfaces from "../../styles/surfaces.css?inline";
import tokens from "../../styles/tokens.css?inline";
import paper from "./paper.css?inline";

/** The report as a page of its own, which may load nothing and run nothing. */
export function standalone(report: Element, title: string): string {
  const titleElement = Object.assign(document.createElement("title"), { textContent: title });
  return `<!doctype html>
<html lang="en" data-theme="light">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
${titleElement.outerHTML}
<style>${tokens}${base}${surfaces}${paper}</style>
</head>
<body><main>${report.outerHTML}</main></body>
</html>
`;
}
