/** What each term means, in a sentence or two for a reader who is no statistician. */
export const glossary = {
  censored:
    "Follow-up ended before the event was seen. The patient still counts for as long as they were followed.",
  "interval-censored":
    "The event is known only to lie between two times, such as two visits, or before the first of them.",
  "competing event":
    "Something that rules out the event of interest, as a transplant rules out dying while waiting for one.",
  predictor: "A column known at the start of follow-up, from which a model estimates risk.",
  "Kaplan-Meier":
    "The share of patients still free of the event over time, estimated so that censored patients count for as long as they were followed.",
  Turnbull: "The counterpart of the Kaplan-Meier curve for events that are known only to lie in an interval.",
  "cumulative incidence":
    "The share of patients who have had this event by a given time, allowing for the events that compete with it (the Aalen-Johansen estimate).",
  "median survival":
    "The time by which half of the patients have had the event. It is “not reached” if the curve stays above one half.",
  "median follow-up": "How long the typical patient was watched, from the reverse Kaplan-Meier curve.",
  "restricted mean": "The average event-free time up to a limit: the area under the survival curve.",
  "log-rank test":
    "Asks whether the groups' curves differ by more than chance would explain. A small p-value suggests that they do.",
  "hazard ratio":
    "How many times higher the event rate is, per unit of a number or against the reference category. 1 means no difference.",
  "proportional hazards":
    "Cox regression assumes that each hazard ratio stays the same over time. A small p-value casts doubt on that.",
  "95% interval": "The range of values that the data are compatible with. Narrower means more certain.",
  "cross-validation":
    "The patients are split into folds. Each fold is predicted by a model that was prepared, tuned and fitted without it, so the score is what new patients can expect.",
  "paired difference":
    "This model's concordance minus the other's, on the same held-out patients. An interval that includes 0 shows no clear difference.",
  concordance:
    "Harrell's C: of two patients, how often the one with the higher predicted risk has the event first. 0.5 is a coin toss and 1 is perfect.",
  "Uno's C": "Concordance, reweighted so that it does not depend on how much follow-up was censored.",
  AUC: "How often a patient who has the event by a given time was ranked above one who does not. 0.5 is a coin toss and 1 is perfect.",
  "Brier score":
    "The mean squared error of the predicted probabilities; lower is better. The integrated score averages it over follow-up.",
  calibration:
    "Whether predicted risks match what happened. A slope of 1 is ideal; below 1, the predictions are too extreme.",
  "risk percentile": "The share of the training patients whose predicted risk is lower.",
  kernel:
    "How a support vector machine measures the likeness of two patients. Any but the linear kernel allows curved effects.",
  cost: "How hard a model tries to fit its training patients. Too high a cost learns their noise.",
  recipe: "Every setting of an analysis, without any data. The same recipe and file give the same result.",
} as const;

export type TermName = keyof typeof glossary;
