// How good predicted probabilities are. `probability` is always that of the event of interest by some time:
// 1 - survival, or with competing risks its cumulative incidence.
#pragma once

#include <optional>
#include <vector>

#include "core/metrics/estimate.hpp"
#include "core/metrics/status.hpp"

namespace survsvm {

/// The weighted mean of (status - probability)^2.
std::optional<Estimate> brier_score(const Status& status, const Vector& probability);

/// The mean over time of a metric, by the trapezoid rule: the integrated Brier score, from those at each of
/// `times`. Times without an estimate are passed over.
std::optional<Estimate> mean_over_time(const Vector& times,
                                       const std::vector<std::optional<Estimate>>& estimates);

/// The slope of a weighted binary regression of the status on the prediction, both on the scale log(-log(1 -
/// p)), that of log hazards. It is 1 for calibrated predictions, and below 1 for those that are too extreme.
/// Empty for constant or perfectly separating ones.
std::optional<Estimate> calibration_slope(const Status& status, const Vector& probability);

/// Per group of similar predictions: their mean, and the group's own Kaplan-Meier, Aalen-Johansen or Turnbull
/// estimate with its interval (NaN where there is none).
struct CalibrationPlot {
  Vector rows;
  Vector predicted;
  Vector observed;
  Vector lower;
  Vector upper;
};
/// For any outcome. Groups are cut at quantiles; by default there are 3 to 10, by the number of events.
/// A group whose follow-up ends before `time` is left out.
CalibrationPlot calibration_plot(const Outcome& outcome, const Vector& probability, double time,
                                 int groups = 0);

/// Net benefit (Vickers and Elkin 2006) of treating the rows at or above each threshold, and of treating all.
struct DecisionCurve {
  Vector threshold;
  Vector net_benefit;
  Vector treat_all;
};
/// At the thresholds 0.01, 0.02, ..., 0.99.
DecisionCurve decision_curve(const Status& status, const Vector& probability);

}  // namespace survsvm
