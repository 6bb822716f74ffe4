// What the page needs of an analysis, as a module to fetch on demand. Scoring patients comes with its own screen.
export { analyse, checkSavedSize, parseRecipe } from "../../wasm/study/index.ts";
