// The lessons that need no model: what can be known from times that were cut short.
import type { Lesson } from "./lesson.ts";

export const censoring: Lesson = {
  id: "censoring",
  name: "Censoring",
  title: "Censoring and the Kaplan-Meier curve",
  paragraphs: [
    "Some patients move away, or the study closes, before their event. Their time is censored: all we know is that the event came later. That is real information, and the two easy ways out both spoil it.",
    "Counting a censored time as an event brings every such event forward. Dropping those patients looks safer, but a long life gives more chances to be censored, so the ones we keep tend to be those who had the event early.",
    "The Kaplan-Meier curve keeps each patient for as long as they were watched. At every event it asks what share of those still followed came through, and multiplies these shares. It relies on one thing: leaving the study must say nothing about what would have happened next.",
  ],
  symbols:
    "Ŝ(t) is the chance of being still event-free at t. At each event time s, n patients were still followed and d of them had the event.",
  opening: { curve: "line", noise: 3, rows: 40, censoring: 0.5, seed: 3 },
  tries: [
    {
      text: "Censor no one. The three estimates become one curve, which differs from the truth only by chance.",
      settings: { censoring: 0 },
    },
    {
      text: "Censor 60% of 80 patients. Both shortcuts put the median several months too early, and more patients do not cure that; Kaplan-Meier stays close.",
      settings: { censoring: 0.6, rows: 80 },
    },
  ],
};

export const competing: Lesson = {
  id: "competing",
  name: "Competing risks",
  title: "When another event can come first",
  extension: true,
  paragraphs: [
    "A patient who dies of something else will never have the relapse we are counting. That is not censoring, where the event is merely out of sight. Kaplan-Meier treats it so all the same, and one minus its curve then counts relapses among the dead.",
    "The Aalen-Johansen curve gives each event only the share of patients who were still free of every event just before. Its cumulative incidences add up with survival to exactly 1.",
    "The published survival SVMs do not cover this case. As an extension, survsvm fits one SVM per cause, with the other causes censored, turns each score into that cause's hazard, and combines the hazards by the same formula.",
  ],
  symbols:
    "F is the chance of an event of cause k by t. At each time s, n patients were followed, d had that event, and S(s⁻) was the chance of no event of any kind until then.",
  opening: { competing: 0.4 },
  tries: [
    {
      text: "Remove the other cause. The two estimates are then the same curve.",
      settings: { competing: 0 },
    },
    {
      text: "Make it very common. Far fewer patients live to relapse, yet the wrong estimate hardly moves, and its two risks add up to more than 100%.",
      settings: { competing: 0.9 },
    },
  ],
};
