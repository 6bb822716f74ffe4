#pragma once

namespace survsvm {

/// How an optimisation ended.
struct SolverSummary {
  /// True only if `gap` is within the tolerance.
  bool converged = false;
  /// The primal objective at the returned model.
  double objective = 0;
  /// For an SVM, (objective - a dual bound) / objective: the share of the objective that a better fit could
  /// at most remove. For a likelihood, the Newton decrement: the log likelihood still to gain.
  double gap = 0;
  int iterations = 0;
};

}  // namespace survsvm
