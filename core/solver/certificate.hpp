// Proof of how good a fit is: the primal objective at the model, against the dual objective at multipliers
// that satisfy the dual's constraints. The optimum lies between them, whichever solver found the two.
#pragma once

#include <optional>

#include "core/solver/hinge_problem.hpp"

namespace survsvm {

struct PrimalPoint {
  /// The model is f times this.
  double stretch = 1;
  Vector intercepts;
  double objective = kInfinity;
  /// How much of the objective the noise in the values could explain.
  double doubt = 0;
};

/// The better of f itself and f stretched just enough to meet the margins that it nearly meets, each with its
/// best intercepts. With a large cost the stretch matters: it turns cost x violation into a few times the
/// violation. `noise` is the size of the rounding error in `values`.
PrimalPoint primal_point(const HingeProblem& problem, const Vector& values, double squared_norm,
                         const Vector& multipliers, double noise = 0);

/// The multipliers, moved slightly so that they put no net push on an intercept. Empty if those strictly
/// inside their bounds cannot absorb the push.
std::optional<Vector> balanced(const HingeProblem& problem, Vector multipliers);

/// The dual objective at balanced multipliers whose representers sum to a function of this squared norm.
double dual_objective(const HingeProblem& problem, const Vector& multipliers, double squared_norm);

/// (primal - dual) / primal. The objective is never negative, so neither is a useful bound on it.
double relative_gap(double primal, double dual);

}  // namespace survsvm
