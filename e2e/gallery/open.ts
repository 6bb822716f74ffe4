import { build } from "vite";

let files: Promise<Map<string, string>> | undefined;

async function bundle() {
  const [{ output }] = await build({
    configFile: false,
    logLevel: "error",
    build: {
      write: false,
      lib: { entry: "e2e/gallery/page.ts", formats: ["iife"], name: "page", fileName: "page" },
    },
  });
  return new Map(output.map((file) => [file.fileName.split(".").at(-1), file.code ?? file.source]));
}

const html = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Figures</title>
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'self'; img-src blob: data:">
<link rel="icon" href="data:,">
<link rel="stylesheet" href="page.css"><script defer src="page.js"></script></html>`;

/** Opens the gallery under a strict Content-Security-Policy. */
export async function openGallery(page, baseURL) {
  files ??= bundle();
  const built = await files;
  const types = { html: "text/html", js: "text/javascript", css: "text/css" };
  await page.route("**/gallery/page.*", (route) => {
    const ending = route.request().url().split(".").at(-1);
    return route.fulfill({ contentType: types[ending], body: built.get(ending) ?? html });
  });
  await page.goto(`${baseURL}gallery/page.html`);
}
