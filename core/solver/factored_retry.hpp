#pragma once

#include <functional>

#include "core/solver/hinge_problem.hpp"

namespace survsvm {

using SolveIn = std::function<Solution(const Space& space, const Solution& start)>;

/// Solves in `space`; if that is a small Gram matrix and the fit does not converge, solves again on its
/// Cholesky factor and returns the better. With a huge cost the coefficients of representers are huge and
/// cancel, and rounding then stops the solver. Weights on the factor stay small, though each step costs more.
Solution solve_with_factored_retry(const Space& space, const Solution& start, const SolveIn& solve);

}  // namespace survsvm
