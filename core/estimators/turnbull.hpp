// The non-parametric maximum-likelihood curve for any censoring (Turnbull 1976). A row that is not exact says
// lower < T <= upper.
#pragma once

#include "core/base/solver_summary.hpp"
#include "core/data/outcome.hpp"

namespace survsvm {

/// The data place each drop only within an interval. The curve steps at that interval's right end, the first
/// time by which the drop is certain, and runs to the end of follow-up.
struct Turnbull {
  Vector time;
  Vector survival;
  /// `objective` is minus the log likelihood, and `gap` a bound on what it could still lose.
  SolverSummary summary;
};

Turnbull turnbull(const Outcome& outcome);

}  // namespace survsvm
