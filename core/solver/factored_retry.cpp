#include "core/solver/factored_retry.hpp"

#include <utility>

#include "core/base/linear_algebra.hpp"
#include "core/kernel/gram_space.hpp"
#include "core/kernel/low_rank.hpp"

namespace survsvm {

Solution solve_with_factored_retry(const Space& space, const Solution& start, const SolveIn& solve) {
  constexpr Index kMostFactoredAtoms = 1000;
  Solution first = solve(space, start);
  const auto* gram = dynamic_cast<const GramSpace*>(&space);
  if (first.summary.converged || gram == nullptr || space.atoms() > kMostFactoredAtoms) return first;

  const Matrix& matrix = gram->matrix();
  const auto [factor, pivots] = partial_cholesky(
      matrix.diagonal(), [&](Index atom) -> Vector { return matrix.col(atom); }, 1e-14, space.atoms());
  if (pivots.empty()) return first;
  Solution second = solve(DenseFeatures(factor), {});
  if (!(second.summary.gap < first.summary.gap)) return first;
  const Vector coefficients =
      back_substitute(factor(pivots, Eigen::placeholders::all), second.w.head(factor.cols()));
  second.w.setZero(space.atoms());
  second.w(pivots) = coefficients;
  second.summary.iterations += first.summary.iterations;
  return second;
}

}  // namespace survsvm
