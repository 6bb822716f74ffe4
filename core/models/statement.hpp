// What a model hands to the solvers. Atom i is the score of row i; rows come sorted by time.
#pragma once

#include <variant>

#include "core/data/training_set.hpp"
#include "core/estimators/partial_likelihood.hpp"
#include "core/solver/correction.hpp"
#include "core/solver/margin_loss.hpp"

namespace survsvm {

/// Soft constraints on the score.
struct Margins {
  Constraints constraints;
  bool squared = false;
  /// Their atoms follow the rows'.
  Invariances invariances;

  /// With an intercept on every row.
  explicit Margins(const TrainingSet& data) : constraints{{}, {}, data.x.rows()} {}

  /// lower <= atom <= upper. A constraint that costs nothing or bounds nothing is left out.
  void within(Index atom, double lower, double upper, double cost) {
    if (cost > 0 && (lower > -kInfinity || upper < kInfinity)) {
      constraints.terms.push_back({{static_cast<int>(atom)}, lower, upper, cost});
    }
  }
  /// The hinge of a classifier: at least 1 for an event, at most -1 otherwise.
  void classify(Index row, bool event, double cost) {
    within(row, event ? 1 : -kInfinity, event ? kInfinity : -1, cost);
  }
};

/// A classifier whose slacks are a function of features known only in training.
struct CorrectedMargins {
  Correction correction;
  Matrix privileged;
  Kernel privileged_kernel;
};

/// Cox's partial likelihood with the penalty (penalty / 2) |f|^2.
struct PenalisedLikelihood {
  Ties ties;
  double penalty;
};

/// A classical regression on the features, which its estimator has solved already.
struct Regression {
  Vector weights;
  double intercept = 0;
  Vector standard_errors;
  SolverSummary summary;
};

using Statement = std::variant<Margins, CorrectedMargins, PenalisedLikelihood, Regression>;

/// The tolerance of those estimators. Newton's method makes it nearly free.
inline constexpr double kRegressionTolerance = 1e-10;

}  // namespace survsvm
