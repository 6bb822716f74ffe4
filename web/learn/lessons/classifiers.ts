// The lessons on classifying at a horizon, after Sanz, Reverter and Valim (2020).
import type { Lesson } from "./lesson.ts";

export const horizon: Lesson = {
  id: "horizon",
  name: "Horizon",
  title: "Classifying at a horizon",
  paragraphs: [
    "Ask only whether the event comes by a horizon τ, and there are two classes, apart from the patients censored before τ. Each of those gets a weight q: their chance of having stayed event-free. The proportional weight is the share of the horizon that they were followed. The Kaplan-Meier weight is the chance of reaching τ, for someone who has come this far.",
    "wSVM counts such a patient as event-free, at q times the usual cost. pSVM asks that their score lie in a band that matches q. LUPI also counts them as event-free, but uses their time and q, in training only, to predict how much slack they need.",
    "Neither weight looks at the features, so both are guesses about an average patient. Which does better depends on the data.",
  ],
  symbols:
    "t is the time of censoring and Ŝ the Kaplan-Meier curve. The second line is wSVM, where ξ is how far a score falls short of its margin: 1 for an event, −1 for none.",
  opening: { model: "wsvm", rows: 50, censoring: 0.4, sigma: 1, cost: 3 },
  models: ["wsvm", "psvm", "lupi"],
  controls: ["sigma", "cost", "censoredCost", "gamma", "horizon", "weights", "surface", "censoring"],
  tries: [
    {
      text: "Switch to proportional weights. Those censored earliest now count for little, and their circles are nearly empty.",
      settings: { weights: "proportional" },
    },
    {
      text: "Move the horizon later. More patients have had the event, and its region grows.",
      settings: { horizon: 15 },
    },
    {
      text: "Make pSVM obey its bands at any price. It bends to weights that know nothing of the features, and the test AUC falls.",
      settings: { model: "psvm", censoredCost: 1000 },
    },
  ],
};

export const invariance: Lesson = {
  id: "invariance",
  name: "Invariances",
  title: "Local invariances",
  paragraphs: [
    "inSVM does not guess the class of a patient censored before the horizon. It uses only where they are: patients near each other probably share a fate, so the score should be steady around them.",
    "The gradient form charges for the slope of the score at that patient. The score must then do its rising and falling elsewhere, between those patients.",
    "The averaging form charges when the patient's score differs from the mean over their neighbourhood. An even slope passes that test, since its two sides cancel. It irons out peaks and hollows instead.",
  ],
  symbols:
    "ξ is the slack of a patient of known class. L measures change near a censored patient: the slope along each feature, or the mean score nearby less their own. ε is 0.01.",
  opening: {
    model: "insvm",
    rows: 40,
    censoring: 0.4,
    sigma: 0.7,
    cost: 3,
    censoredCost: 0.001,
    surface: "slope",
  },
  models: ["insvm"],
  controls: ["sigma", "cost", "censoredCost", "invariance", "neighbourhood", "surface", "censoring"],
  tries: [
    {
      text: "Raise the cost of the censored. The arrows shrink, and the score levels out around them.",
      settings: { censoredCost: 3 },
    },
    {
      text: "Average, at a high cost. Each censored score equals the mean around it, yet the boundary can run close by.",
      settings: { censoredCost: 100, invariance: "averaging" },
    },
    {
      text: "Censor more, and demand flatness of a wide kernel. Little room is left to separate the classes, and test accuracy falls.",
      settings: { censoredCost: 1000, censoring: 0.6, sigma: 1.5 },
    },
  ],
};
