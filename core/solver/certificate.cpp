#include "core/solver/certificate.hpp"

#include <cmath>
#include <utility>

#include "core/base/linear_algebra.hpp"
#include "core/solver/intercept.hpp"

namespace survsvm {
namespace {

struct Stretched {
  PrimalPoint point;
  /// The further stretch that would meet every margin whose multiplier says that it should be met.
  double shortfall = 0;
};

Stretched stretched(const HingeProblem& problem, const Vector& values, double squared_norm,
                    const Vector& multipliers, double noise, double stretch) {
  Vector scores = stretch * values;
  Stretched result{{stretch, Vector(problem.offsets.cols()), 0.5 * stretch * stretch * squared_norm}};
  PrimalPoint& point = result.point;
  if (problem.settle) {
    point.intercepts = problem.settle(scores);
  } else if (problem.offsets.cols() == 1) {
    point.intercepts[0] = best_intercept(problem.terms, problem.offsets.col(0), scores);
  }
  for (Index j = 0; j < problem.offsets.cols(); ++j) scores += point.intercepts[j] * problem.offsets.col(j);
  if (problem.linear.size() > 0) point.objective += problem.linear.dot(scores);
  for (Index k = 0; k < multipliers.size(); ++k) {
    const Term& term = problem.terms[k];
    const double u = term.u.of(scores);
    const double outside = std::max(term.lower - u, u - term.upper);
    point.objective += term.cost * std::max(outside, 0.0);
    point.doubt += 0.5 * term.cost * std::max(noise - std::abs(outside), 0.0);
    const double margin = std::max(term.lower, -term.upper);
    if (margin > 0 && std::abs(multipliers[k]) < term.cost) {
      result.shortfall = std::max(result.shortfall, (outside + noise) / margin);
    }
  }
  return result;
}

}  // namespace

PrimalPoint primal_point(const HingeProblem& problem, const Vector& values, double squared_norm,
                         const Vector& multipliers, double noise) {
  Stretched plain = stretched(problem, values, squared_norm, multipliers, noise, 1);
  // Stretching f by s costs about s |f|^2 and saves at most the loss.
  const double loss = plain.point.objective + plain.point.doubt - 0.5 * squared_norm;
  if (plain.shortfall <= 0 || plain.shortfall > 0.01 || loss > squared_norm) return std::move(plain.point);
  PrimalPoint other =
      stretched(problem, values, squared_norm, multipliers, noise, 1 + 1.01 * plain.shortfall + 1e-14).point;
  return other.objective + other.doubt < plain.point.objective + plain.point.doubt ? other : plain.point;
}

// Least squares, each multiplier weighted by the room that it has before a bound or zero: it moves by that
// room times its offsets' product with one small vector.
std::optional<Vector> balanced(const HingeProblem& problem, Vector multipliers) {
  const Index count = problem.offsets.cols();
  const Vector coefficients = atom_coefficients(problem, multipliers);
  const Vector push = transposed_times(problem.offsets, coefficients);
  const double rounding =
      1e-15 * multipliers.lpNorm<1>() * std::log2(2.0 + static_cast<double>(multipliers.size()));
  if (count == 0 || push.lpNorm<Eigen::Infinity>() <= rounding) return multipliers;

  Vector room(multipliers.size());
  Matrix normal = Matrix::Zero(count, count);
  for (Index k = 0; k < room.size(); ++k) {
    const Term& term = problem.terms[k];
    room[k] = std::min(std::abs(multipliers[k]), term.cost - std::abs(multipliers[k]));
    for (Index i = 0; i < count && room[k] > 0; ++i) {
      for (Index j = 0; j <= i; ++j) {
        normal(i, j) += room[k] * term.u.of(problem.offsets.col(i)) * term.u.of(problem.offsets.col(j));
      }
    }
  }
  normal.diagonal().array() += rounding;
  if (!cholesky_in_place(normal)) return std::nullopt;
  const Vector solution = cholesky_solve(normal, push);
  if (solution.lpNorm<1>() > 1) return std::nullopt;
  const Vector shares = times(problem.offsets, solution);
  for (Index k = 0; k < room.size(); ++k) multipliers[k] -= room[k] * problem.terms[k].u.of(shares);
  return multipliers;
}

double dual_objective(const HingeProblem& problem, const Vector& multipliers, double squared_norm) {
  double sum = 0;
  for (Index k = 0; k < multipliers.size(); ++k) sum += problem.terms[k].dual_value(multipliers[k]);
  return sum - 0.5 * squared_norm;
}

double relative_gap(double primal, double dual) {
  if (!std::isfinite(primal) || std::isnan(dual)) return 1;
  return primal > 0 ? std::clamp((primal - dual) / primal, 0.0, 1.0) : 0;
}

}  // namespace survsvm
