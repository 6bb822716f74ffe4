#pragma once

#include "core/models/statement.hpp"

namespace survsvm {

/// Minimises -log L + (penalty / 2) |f|^2. The gap is absolute. The Hessian is at least the penalty, so the
/// gap is at least the Newton decrement, and it bounds what is left to gain.
Solution solve_likelihood(const Space& space, const Outcome& outcome, const PenalisedLikelihood& statement,
                          double tolerance, const Solution& start);

}  // namespace survsvm
