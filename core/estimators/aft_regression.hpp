// The accelerated-failure-time model of R's survreg: log T = intercept + x.coefficients + scale W.
#pragma once

#include "core/base/solver_summary.hpp"
#include "core/data/training_set.hpp"

namespace survsvm {

/// The distribution of T. W is then extreme-value, normal or logistic.
enum class AftDistribution { weibull, lognormal, loglogistic };

struct AftFit {
  Vector coefficients;
  double intercept = 0;
  double scale = 1;
  /// Of the coefficients, then the intercept, then log(scale).
  Matrix covariance;
  /// `objective` is minus the log likelihood of the times, and `gap` the Newton decrement.
  SolverSummary summary;
};

/// Takes any censoring. Zero has no logarithm, so an event at time 0 counts as one by the least positive
/// time. Throws as `cox_regression` does.
AftFit aft_regression(const TrainingSet& data, AftDistribution distribution, double tolerance);

/// P(W <= w).
double error_cdf(AftDistribution distribution, double w);
double error_median(AftDistribution distribution);

}  // namespace survsvm
