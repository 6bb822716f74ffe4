#pragma once

#include <functional>

#include "core/solver/newton_system.hpp"

namespace survsvm {

struct Curvature {
  std::vector<Edge> edges;
  /// Whether the loss ignores a shift of all values, as if it had a free intercept.
  bool shift_free = true;
};

/// A convex function of the atoms' values with a continuous gradient.
class SmoothLoss {
 public:
  virtual ~SmoothLoss() = default;

  virtual double evaluate(const Vector& values, Vector& gradient) = 0;
  /// The Hessian at the last values, times a vector.
  [[nodiscard]] virtual Vector hessian_times(const Vector& direction) const = 0;
  /// That Hessian, or something near it.
  [[nodiscard]] virtual Curvature curvature() const = 0;
};

struct SmoothSolution {
  Vector w;
  Vector values;
  Vector loss_gradient;
  double objective = 0;
  /// Half the squared gradient. It is the duality gap at the multipliers -loss_gradient, so the optimum is at
  /// most this far below `objective`.
  double gap = 0;
  int steps = 0;
  double work = 0;
};

/// Minimises |f|^2 / 2 + loss(f) by Newton's method, each step by conjugate gradients in the space's own
/// inner product. Those start without a preconditioner, and get a new one from `curvature` whenever they have
/// cost as much as that does; so an easy problem never pays for a factor, and a hard one pays at most double.
/// It stops at `gap <= absolute + relative x objective`, or when it gets no further. The loss was last
/// evaluated at the result. `start` may be empty.
SmoothSolution minimise_smooth(const Space& space, SmoothLoss& loss, double relative, double absolute,
                               const Vector& start);

}  // namespace survsvm
