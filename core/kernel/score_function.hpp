// A fitted function f, in the smallest form that its kernel allows.
#pragma once

#include <variant>
#include <vector>

#include "core/base/types.hpp"
#include "core/kernel/functionals.hpp"

namespace survsvm {

/// Weights on the features themselves, or with a positive `degree` on their `monomials`.
struct WeightedSum {
  int degree = 0;
  Vector weights;

  [[nodiscard]] bool is_linear() const { return degree == 0; }
};

/// One column's share of an additive function: slope x, plus a curve that is straight between its knots
/// and level beyond them. The knots are the column's quantiles.
struct ColumnCurve {
  double slope = 0;
  Vector knots;
  Vector heights;
};

struct AdditiveFunction {
  std::vector<ColumnCurve> curves;
};

/// A sum of the representers of functionals at training rows. The only form that holds patients' data.
struct KernelExpansion {
  Functionals functionals;
  Vector coefficients;
};

using ScoreFunction = std::variant<WeightedSum, AdditiveFunction, KernelExpansion>;

/// f at each row of x. A row's value does not depend on the other rows, to the last bit.
/// Throws if the function does not fit x or is damaged.
Vector evaluate(const ScoreFunction& function, const Matrix& x);

}  // namespace survsvm
