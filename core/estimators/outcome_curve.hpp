// The curve that suits an outcome, with no predictors.
#pragma once

#include <optional>

#include "core/estimators/kaplan_meier.hpp"

namespace survsvm {

/// A step function with its pointwise 95% band, which is NaN where there is none.
struct Curve {
  Vector time;
  Vector estimate;
  Vector lower;
  Vector upper;
};

Curve survival_curve(const KaplanMeier& curve);
Curve incidence_curve(const RiskTable& table, int cause);

/// When a curve and the limits of its band cross 1/2. Empty where they do not.
struct Median {
  std::optional<double> estimate;
  std::optional<double> lower;
  std::optional<double> upper;
};
Median survival_median(const Curve& survival);

/// 1 - curve.
Curve complement(const Curve& curve);

enum class Estimator { kaplan_meier, aalen_johansen, turnbull };

Estimator estimator_for(const Outcome& outcome);

/// Survival, from 1 downwards; for `aalen_johansen`, the incidence of the event of interest, from 0 upwards.
/// Pass the whole cohort's estimator, so that a subgroup gets the same kind of curve.
Curve outcome_curve(const Outcome& outcome, Estimator estimator);

}  // namespace survsvm
