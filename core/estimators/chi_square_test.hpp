#pragma once

#include <optional>

#include "core/base/types.hpp"

namespace survsvm {

struct ChiSquareTest {
  double statistic = 0;
  int degrees = 0;
  double p_value = 1;
};

ChiSquareTest chi_square_test(double statistic, Index degrees);

/// The Cholesky factor of a lower triangle, unless a column is explained by the earlier ones to within
/// rounding.
std::optional<Matrix> full_rank_factor(const Matrix& variance);

/// Tests u' V^-1 u, reading the lower triangle of V. Empty if V is singular.
std::optional<ChiSquareTest> quadratic_form_test(const Vector& u, const Matrix& variance, Index degrees);

}  // namespace survsvm
