// What the unpenalised regressions share: columns on one scale, and Newton's method with a diagnosis of why
// a maximum does not exist.
#pragma once

#include <functional>
#include <string>

#include "core/base/solver_summary.hpp"
#include "core/data/training_set.hpp"

namespace survsvm {

/// Chosen rows of the features as (x - centre) / scale, which lies in [-1, 1].
struct ScaledColumns {
  /// A column per patient, so that each one's features are adjacent.
  Matrix patients;
  Vector centre;
  Vector scale;
};

/// Throws "singular_hessian" for a column that is constant on `rows`, or more columns than events, and
/// "no_events". `model` begins the messages.
ScaledColumns scale_columns(const TrainingSet& data, const Rows& rows, const std::string& model);

/// A convex minus log likelihood, in parameters of which a change by 1 matters.
struct Likelihood {
  /// The value and the gradient. Infinite outside the domain.
  std::function<double(const Vector& parameters, Vector& gradient)> evaluate;
  /// The lower triangle of the Hessian at the point last evaluated.
  std::function<Matrix()> hessian;
  /// A parameter's name in messages.
  std::function<std::string(Index)> name;
  Index rows = 0;
};

struct LikelihoodFit {
  Vector parameters;
  /// The inverse of the Hessian.
  Matrix covariance;
  SolverSummary summary;
  /// The objective and the Newton decrement at the starting point.
  double initial_objective = 0;
  double initial_gap = 0;
};

/// Stops once the Newton decrement g'H^-1 g / 2 is within `tolerance`; small problems are solved to rounding.
/// Throws "singular_hessian" or "diverging_coefficient". The last point evaluated is the one returned.
LikelihoodFit maximise(const Likelihood& likelihood, Vector start, double tolerance);

}  // namespace survsvm
