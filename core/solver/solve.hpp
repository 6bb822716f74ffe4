// Chooses a solver by the shape of the problem:
//
//   squared loss                          Newton's method
//   hinge, too many pairs to list         Newton's method on a hinge smoothed less and less
//   hinge, Gram matrix                    SMO, finished by the augmented Lagrangian if slow or to be exact
//   hinge, explicit features              the augmented Lagrangian
#pragma once

#include "core/solver/margin_loss.hpp"

namespace survsvm {

/// The most atoms for which `solve_hinge` can work with a Gram matrix.
Index most_gram_atoms(const Constraints& constraints);

// `start` is the solution of a similar problem in the same space, or empty.
Solution solve_hinge(const Space& space, const Constraints& constraints, double tolerance,
                     const Solution& start);
Solution solve_squared(const Space& space, const Constraints& constraints, double tolerance,
                       const Solution& start);

}  // namespace survsvm
