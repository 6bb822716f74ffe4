// The lessons on models of times and of ranks, after chapter 13 of Bender and Sonabend.
import type { Lesson } from "./lesson.ts";

export const regression: Lesson = {
  id: "regression",
  name: "Regression",
  title: "Support vector regression",
  paragraphs: [
    "Leave censoring aside, and predict a time from one feature. Lay a tube around the curve. A patient inside it is near enough, and costs nothing. A patient outside costs their distance from its edge: their slack.",
    "The fit is the flattest curve for the slack it pays, and the cost C sets the rate of exchange. Only patients on the edge of the tube or beyond it hold the curve in place. They are the support vectors: move anyone else within the tube and nothing changes.",
    "The kernel says which curves are on offer. The linear one allows straight lines. The Gaussian one builds the curve from bumps of width σ, one on each support vector.",
  ],
  symbols:
    "f is the predicted time, ‖f‖ measures how much it bends or tilts, t is the recorded time, ε is half the width of the tube, and ξ is the slack.",
  opening: { model: "svr", cost: 10, censoring: 0, rows: 30, epsilon: 2, noise: 1.5 },
  models: ["svr"],
  controls: ["kernel", "sigma", "degree", "cost", "epsilon", "curve", "noise"],
  tries: [
    { text: "Widen the tube. Only a few support vectors remain.", settings: { epsilon: 4 } },
    { text: "Lower the cost. Slack is now cheap, and the curve goes nearly flat.", settings: { cost: 0.03 } },
    {
      text: "Use the linear kernel. No cost is high enough to make a line follow a wave.",
      settings: { kernel: "linear", cost: 1000 },
    },
  ],
};

export const survivalTime: Lesson = {
  id: "survival-time",
  name: "Survival time",
  title: "The survival-time SVM",
  paragraphs: [
    "A patient censored at 8 months had their event at some time after that. A prediction of 5 months is certainly wrong, while 20 months may well be right. So the survival-time SVM charges for the first and not for the second.",
    "Left censoring is the mirror image: the event had already happened by the first visit, and only a prediction after that visit is wrong. An event that was seen is charged on both sides, as in ordinary regression.",
    "So a right-censored patient can push the curve up but never pull it down. Drag one from below the curve to above it, and see where it starts to matter.",
  ],
  symbols:
    "The event lies between l and r. Both are the recorded time for a seen event; r is infinite for right censoring, and l is minus infinity for left censoring. The slacks ξ are for predicting too early and too late, and the tube ε is 0 here.",
  opening: {
    model: "time-svm",
    kernel: "linear",
    curve: "line",
    rows: 60,
    censoring: 0.5,
    epsilon: 0,
    noise: 1.5,
    cost: 1,
  },
  models: ["time-svm", "svr"],
  controls: ["kernel", "sigma", "degree", "cost", "censoring", "leftCensoring"],
  tries: [
    {
      text: "Switch to plain regression, which takes censored times for events. The line sinks by months.",
      settings: { model: "svr" },
    },
    {
      text: "Censor from the left instead. Plain regression now predicts too late.",
      settings: { model: "svr", censoring: 0, leftCensoring: 0.3 },
    },
    {
      text: "Give those same patients to the survival-time SVM. It returns to the true line.",
      settings: { censoring: 0, leftCensoring: 0.3 },
    },
  ],
};

export const ranking: Lesson = {
  id: "ranking",
  name: "Ranking",
  title: "Ranking patients by pairs",
  paragraphs: [
    "Often it is enough to know who comes first. Two patients can be compared when the earlier time is an event; if it is censored, that patient might have outlasted the other. Concordance is the share of comparable pairs that a score puts in the right order: 0.5 for a coin, 1 for no mistakes.",
    "A ranking SVM asks that the earlier patient's risk lead by a margin, and pays for any shortfall. With all pairs the margin is 1, and the number of pairs grows as the square of the patients. The squared loss charges the square of each shortfall, so a bad mistake weighs more.",
    "The neighbour version compares each patient only with the latest event before them, and takes the gap in time as the margin. It needs far fewer pairs, but neighbours are close in time, so noise often swaps them.",
  ],
  symbols:
    "f is the risk score. In each pair, patient j had the event before patient i's time. The margin m is 1 for all pairs, and the gap between the two times for neighbours.",
  opening: { model: "rank-hinge", rows: 15, cost: 1, curve: "valley", sigma: 1, noise: 1.5, censoring: 0.2 },
  models: ["rank-hinge", "rank-squared", "rank-neighbour"],
  controls: ["kernel", "sigma", "degree", "cost", "rows", "censoring"],
  tries: [
    { text: "Censor most patients. Many pairs can no longer be compared.", settings: { censoring: 0.7 } },
    {
      text: "Compare neighbours only. About one pair per patient is left, and its margin is the gap in time.",
      settings: { model: "rank-neighbour", cost: 10 },
    },
    {
      text: "Use the linear kernel. Risk can then only rise or fall, and on a valley concordance drops to about chance.",
      settings: { kernel: "linear" },
    },
  ],
};

export const hybrid: Lesson = {
  id: "hybrid",
  name: "Hybrid",
  title: "The hybrid of times and ranks",
  paragraphs: [
    "The hybrid sets one curve two tasks: come close to each patient's time, and keep each pair of neighbours at least as far apart as their times are. Each task has its own cost.",
    "The pairs see only differences, so they shape the curve but cannot say how high it lies. The times fix its height, and make the score a number of months.",
    "A second cost is one more thing to tune, and it does not always pay. Watch the figures on the test patients as you shift the balance.",
  ],
  symbols:
    "f is the predicted time and ξ the slack of the survival-time SVM. In each pair, j is the latest event before patient i, and ζ is how far the predicted gap falls short of the real one.",
  opening: { model: "hybrid", rows: 25, rankCost: 3, timeCost: 3 },
  models: ["hybrid"],
  controls: ["kernel", "sigma", "degree", "rankCost", "timeCost", "noise", "censoring"],
  tries: [
    {
      text: "Make the pairs almost free. What remains is the survival-time SVM.",
      settings: { rankCost: 0.001 },
    },
    {
      text: "Make the times almost free. The curve still orders the patients, but it flattens, and the error in months grows.",
      settings: { timeCost: 0.001 },
    },
  ],
};

export const validation: Lesson = {
  id: "validation",
  name: "Overfitting",
  title: "Overfitting, and why validation is nested",
  paragraphs: [
    "A flexible enough model can pass through every training patient, noise and all. Its training figures are then perfect and mean nothing. Only patients whom it has not seen can judge it, and cross-validation supplies them by holding out each part of the cohort in turn.",
    "Choosing is also a kind of fitting. Try twenty settings or predictors and keep the best cross-validated one, and it has won partly by luck. Its winning figure keeps the luck, which new patients will not repeat.",
    "Nested validation holds patients out of the choosing as well: the whole contest is run again without each fold, and that fold judges the winner. An analysis in survsvm never tunes on the patients who judge it.",
  ],
  symbols:
    "ĉ is candidate k's estimated concordance, and E is the mean over many cohorts. The best of several estimates is on average higher than the best candidate deserves.",
  opening: { model: "time-svm", cost: 10, rows: 25, noise: 3, censoring: 0.2, epsilon: 0, showTest: true },
  models: ["time-svm"],
  controls: ["sigma", "cost", "rows", "noise"],
  tries: [
    {
      text: "Narrow the kernel and raise the cost. Training concordance nears 1, while that of the test patients falls.",
      settings: { sigma: 0.05, cost: 1000 },
    },
    {
      text: "Every candidate in this contest is noise, yet the winner looks useful. Give one a real effect: it usually wins, and the three figures come together.",
      settings: { signal: 1 },
      figure: 1,
    },
  ],
};
