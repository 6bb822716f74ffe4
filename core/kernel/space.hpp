// Where f lives, as the solvers see it. An element is a vector `w`: the weights of explicit features, or the
// coefficients of the atoms' representers. An atom is one linear functional of f, usually its value at a row.
#pragma once

#include "core/kernel/score_function.hpp"

namespace survsvm {

class Space {
 public:
  Space() = default;
  Space(const Space&) = delete;
  Space& operator=(const Space&) = delete;
  virtual ~Space() = default;

  [[nodiscard]] virtual Index atoms() const = 0;
  [[nodiscard]] virtual Index dimension() const = 0;
  /// Every atom applied to the element `w`.
  [[nodiscard]] virtual Vector values(const Vector& w) const = 0;
  /// The element that is the sum of the atoms' representers with these coefficients.
  [[nodiscard]] virtual Vector represent(const Vector& coefficients) const = 0;
  /// The inner product of a and b, given `values(b)`.
  [[nodiscard]] virtual double inner(const Vector& a, const Vector& b, const Vector& b_values) const = 0;
  /// The squared norm of w, or a little more where rounding could hide some of it.
  [[nodiscard]] virtual double squared_norm_bound(const Vector& w) const = 0;
  [[nodiscard]] virtual ScoreFunction function(const Vector& w) const = 0;
  /// A matrix with a column per row of x, whose product with w is f at those rows; or an empty one, if
  /// evaluating `function` is about as quick.
  [[nodiscard]] virtual Matrix evaluator(const Matrix& /*x*/) const { return {}; }
  /// About how many nanoseconds `values` takes. Solvers weigh such estimates to choose between methods; they
  /// never read a clock, so a fit is the same on every machine.
  [[nodiscard]] virtual double product_work() const = 0;
};

/// A space with explicit features: an atom's value is its features times w.
class FeatureSpace : public Space {
 public:
  /// Writes these atoms' features, a row each.
  virtual void features(const Rows& atoms, Eigen::Ref<Matrix> out) const = 0;
  /// The atoms' Gram matrix.
  [[nodiscard]] virtual Matrix gram() const = 0;

  [[nodiscard]] double inner(const Vector& a, const Vector& b, const Vector& /*b_values*/) const override {
    return a.dot(b);
  }
  [[nodiscard]] double squared_norm_bound(const Vector& w) const override { return w.squaredNorm(); }
};

}  // namespace survsvm
