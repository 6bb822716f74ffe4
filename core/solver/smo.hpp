#pragma once

#include "core/kernel/gram_space.hpp"
#include "core/solver/hinge_problem.hpp"

namespace survsvm {

/// Solves the dual of a hinge problem with at most one intercept by sequential minimal optimisation.
///
/// Each round improves the terms that violate optimality most (see WorkingSet), brings every atom's value up
/// to date in double precision, and checks the gap. It needs only the kernel columns of terms that move. With
/// `hand_over` it gives up, unconverged, once it has done as much work as Newton's method would need to
/// finish. `start` holds multipliers within their bounds and in balance, or is empty.
Solution solve_by_smo(const GramSpace& space, const HingeProblem& problem, double tolerance,
                      const Vector& start, bool hand_over);

}  // namespace survsvm
