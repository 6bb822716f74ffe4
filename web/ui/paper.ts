import { createContext } from "preact";

/** True inside the report, where nothing can be pressed: terms are plain words, and tables whole and captioned. */
export const OnPaper = createContext(false);
