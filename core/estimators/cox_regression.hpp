// The textbook Cox model, as R's coxph and cox.zph give it.
#pragma once

#include <vector>

#include "core/base/solver_summary.hpp"
#include "core/data/training_set.hpp"
#include "core/estimators/partial_likelihood.hpp"

namespace survsvm {

struct CoxFit {
  Vector coefficients;
  Matrix covariance;
  /// `objective` is minus the log likelihood, and `gap` the Newton decrement.
  SolverSummary summary;
  /// Chi-square statistics against a model with no predictors.
  double likelihood_ratio = 0;
  double score = 0;
};

/// Throws "singular_hessian" (a constant or collinear column, more columns than events),
/// "diverging_coefficient" or "no_events". The unit and offset of a column have no effect.
CoxFit cox_regression(const TrainingSet& data, Ties ties, double tolerance);

}  // namespace survsvm
