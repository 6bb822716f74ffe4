#pragma once

#include "core/solver/newton_system.hpp"

namespace survsvm {

/// What a space that is the sum of two adds to a problem.
struct SumOfSpaces {
  /// The part that holds f.
  const Space* main = nullptr;
  /// Takes the place of `NewtonSystem::factor`, given the edges and the intercepts' own curvature.
  std::function<std::unique_ptr<NewtonSystem>(const std::vector<Edge>&, const Matrix&)> factor;
};

/// Solves a hinge problem by the augmented Lagrangian method with semismooth Newton steps.
///
/// Given multipliers a and a penalty rho, each hinge is rounded off into a loss whose derivative is -z, where
///
///   z = clip(a + rho (lower - u), 0, cost) + clip(a + rho (upper - u), -cost, 0).
///
/// Only terms with z strictly inside its bounds have curvature, so a Newton step is cheap. When the rounded
/// problem is nearly solved, a becomes z and rho grows. The number of steps hardly depends on the cost or on
/// the scale of the columns. `start` may be empty.
Solution solve_by_augmented_lagrangian(const Space& space, const HingeProblem& problem, double tolerance,
                                       const Solution& start, const SumOfSpaces& sum = {});

}  // namespace survsvm
