#pragma once

#include <memory>

#include "core/solver/hinge_problem.hpp"

namespace survsvm {

/// A loss's Hessian in the scores, or a stand-in for it: the sum over edges of weight x (contrast)^2.
struct Edge {
  Contrast u;
  double weight;
};

struct NewtonStep {
  Vector w;
  Vector intercepts;
};

/// Factors the Newton system of  |f|^2 / 2 + loss(scores)  in f and the intercepts.
///
/// With features it is a Cholesky factor of their dimension. With a Gram matrix it has the size of the edges
/// or of the atoms that they touch, whichever is cheaper.
class NewtonSystem {
 public:
  virtual ~NewtonSystem() = default;

  /// `offsets` says what each intercept adds to each score. `own` is the lower triangle of the curvature that
  /// the intercepts have apart from the edges.
  static std::unique_ptr<NewtonSystem> factor(const Space& space, const std::vector<Edge>& edges,
                                              const Matrix& offsets, Matrix own);
  /// About how many nanoseconds `factor` takes with this many edges.
  static double work(const Space& space, Index edges);

  /// The inverse Hessian times a gradient. The gradient in f is an element of the space.
  [[nodiscard]] virtual NewtonStep solve(const Vector& gradient, const Vector& intercept_gradient) const = 0;
};

}  // namespace survsvm
