// From scores to probabilities, for any model and any kind of outcome.
//
// Right censoring: a one-variable Cox model of the score, with its baseline hazard. Competing risks: one such
// model per cause. Left or interval censoring: a one-variable accelerated-failure-time model.
//
// `risk` always has a row per patient and a column per cause (see `cause_count` and `cause_specific`): the
// event of interest first, so one column without competing risks. Larger means an earlier event.
#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "core/base/error.hpp"
#include "core/estimators/aft_regression.hpp"
#include "core/estimators/risk_table.hpp"

namespace survsvm {

/// The hazard of one cause is its baseline times exp(slope (risk - centre)).
struct CauseHazard {
  double centre = 0;
  /// 0 if the score showed no signal; the curve is then the cohort's own.
  double slope = 0;
  /// The baseline's jump at each of the calibration's times.
  Vector jumps;

  /// Bounded, so that no hazard overflows.
  [[nodiscard]] double log_ratio(double risk) const {
    return std::clamp(slope * (risk - centre), -200.0, 200.0);
  }
};

/// log T = intercept - slope risk + scale W.
struct ParametricTimes {
  AftDistribution distribution = AftDistribution::weibull;
  double intercept = 0;
  double slope = 0;
  double scale = 1;
};

/// A plain value of finite numbers, which can be saved. It has either `causes` or `parametric`.
struct Calibration {
  /// Where to draw curves: at most 512 ascending times, of which the last is the end of follow-up.
  Vector time;
  std::vector<CauseHazard> causes;
  std::optional<ParametricTimes> parametric;
  Diagnostics diagnostics;
};

/// `risk` holds out-of-fold scores on a common scale. A constant column gives the no-predictor baseline.
Calibration calibrate(const Outcome& outcome, const Matrix& risk);

/// Throws unless `risk` is finite and has a column for each of `causes`.
void check_scores(const Matrix& risk, Index causes);

/// Each matrix has a row per patient and a column per time. Survival and the incidences sum to 1.
struct PredictedCurves {
  /// The probability of no event of any cause.
  Matrix survival;
  /// Per cause, the probability of that event by then.
  std::vector<Matrix> incidence;
};

/// At ascending `times`; NaN beyond the end of follow-up. Throws if the calibration is damaged.
PredictedCurves predict_curves(const Calibration& calibration, const Matrix& risk, const Vector& times);

/// Per patient, when the probability of the event of interest reaches 1/2; NaN if not within follow-up.
Vector predict_medians(const Calibration& calibration, const Matrix& risk);

}  // namespace survsvm
