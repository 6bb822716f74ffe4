// The curve that suits an outcome, with no predictors.
#pragma once

#include <vector>

#include "core/estimators/kaplan_meier.hpp"

namespace survsvm {

/// A step function with its pointwise 95% band, which is NaN where there is none.
struct Curve {
  Vector time;
  Vector estimate;
  Vector lower;
  Vector upper;
};

enum class Estimator { kaplan_meier, aalen_johansen, turnbull };

Estimator estimator_for(const Outcome& outcome);

/// Survival, from 1 downwards; for `aalen_johansen`, the incidence of the event of interest, from 0 upwards.
/// Pass the whole cohort's estimator, so that a subgroup gets the same kind of curve.
Curve outcome_curve(const Outcome& outcome, Estimator estimator);

}  // namespace survsvm
