// A fitted function f, in the smallest form that its kernel allows.
#pragma once

#include <variant>
#include <vector>

#include "core/base/types.hpp"
#include "core/kernel/kernel.hpp"

namespace survsvm {

/// Weights on the features (degree 1), or on their products up to `degree`, in the order of `monomials`.
struct WeightedSum {
  int degree = 1;
  Vector weights;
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

/// A sum of kernels centred on training rows. This is the only form that holds patients' data.
struct KernelExpansion {
  Kernel kernel;
  Matrix centres;
  Vector coefficients;
  /// Clinical kernel: each column's training range; 0 for a category.
  Vector ranges;
  /// Gradient invariances: a coefficient per centre and feature. Otherwise empty.
  Matrix derivative_coefficients;
  /// Averaging invariances: a coefficient per centre, and the neighbourhood's width. Otherwise empty.
  Vector average_coefficients;
  double neighbourhood = 0;
};

using ScoreFunction = std::variant<WeightedSum, AdditiveFunction, KernelExpansion>;

/// f at each row of x. A row's value does not depend on the other rows, to the last bit.
/// Throws if the function does not fit x or is damaged.
Vector evaluate(const ScoreFunction& function, const Matrix& x);

}  // namespace survsvm
