#include "core/estimators/chi_square_test.hpp"

#include <algorithm>

#include "core/base/distributions.hpp"
#include "core/base/linear_algebra.hpp"

namespace survsvm {

ChiSquareTest chi_square_test(double statistic, Index degrees) {
  statistic = std::max(0.0, statistic);
  return {statistic, static_cast<int>(degrees), degrees > 0 ? chi_square_tail(statistic, degrees) : 1};
}

std::optional<Matrix> full_rank_factor(const Matrix& variance) {
  Matrix factor = variance;
  if (!cholesky_in_place(factor)) return std::nullopt;
  if (!(factor.diagonal().array().square() > 1e-11 * variance.diagonal().array()).all()) return std::nullopt;
  return factor;
}

std::optional<ChiSquareTest> quadratic_form_test(const Vector& u, const Matrix& variance, Index degrees) {
  const std::optional<Matrix> factor = full_rank_factor(variance);
  if (!factor) return std::nullopt;
  return chi_square_test(u.dot(cholesky_solve(*factor, u)), degrees);
}

}  // namespace survsvm
