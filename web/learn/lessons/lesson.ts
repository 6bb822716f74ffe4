import type { DialName, ModelName, Settings } from "../lab/settings.ts";

/** Something to try. What it says is checked in tests/web/lessons.test.ts. */
export interface Try {
  text: string;
  /** As a change to the lesson's opening. */
  settings: Partial<Settings>;
  /** Which of the lesson's figures it changes, counting from 0. By default, the first. */
  figure?: number;
}

export interface Lesson {
  /** Its place in a link, and the name of its file in formulas/. */
  id: string;
  /** For the list of lessons. */
  name: string;
  title: string;
  /** Whether it goes beyond the published methods. */
  extension?: boolean;
  paragraphs: string[];
  /** What the formula's symbols mean. */
  symbols: string;
  /** How its figure opens, as a change to the playground's defaults. */
  opening: Partial<Settings>;
  models?: ModelName[];
  controls?: DialName[];
  tries: Try[];
}
