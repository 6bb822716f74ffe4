#include "core/solver/solve.hpp"

#include <cmath>
#include <utility>

#include "core/solver/augmented_lagrangian.hpp"
#include "core/solver/certificate.hpp"
#include "core/solver/intercept.hpp"
#include "core/solver/limits.hpp"
#include "core/solver/smo.hpp"

namespace survsvm {
namespace {

/// Pairs per atom up to which listing them is the faster way.
constexpr double kFewPairs = 4;
/// Multipliers reach rounding accuracy, which smoothing alone does not; so an exact fit lists up to this
/// many.
constexpr double kMostListedPairs = 1e6;

bool has_few_pairs(const Constraints& constraints) {
  return !constraints.pairs ||
         constraints.pairs->count() <= kFewPairs * static_cast<double>(constraints.pairs->leads.size());
}

HingeProblem listed_problem(const Constraints& constraints, Index atoms) {
  const bool intercept = constraints.intercept_atoms > 0 && !constraints.terms.empty();
  HingeProblem problem{constraints.listed(), Matrix::Zero(atoms, intercept ? 1 : 0), {}, {}};
  problem.offsets.topRows(constraints.intercept_atoms).setOnes();
  return problem;
}

/// The multipliers of a solution at other costs, times the factor that is best for this problem's dual.
/// One factor for all keeps them in balance.
Vector rescaled_multipliers(const HingeProblem& problem, const Solution& start) {
  const Vector& multipliers = start.multipliers;
  if (multipliers.size() != std::ssize(problem.terms)) return {};
  double most = kInfinity;
  for (Index k = 0; k < multipliers.size(); ++k) {
    if (multipliers[k] != 0) most = std::min(most, problem.terms[k].cost / std::abs(multipliers[k]));
  }
  // At the earlier optimum, objective = linear - |f|^2 / 2.
  const double linear = dual_objective(problem, multipliers, 0);
  const double factor = std::min(most, linear / (2 * (linear - start.summary.objective)));
  if (!(factor > 0 && std::isfinite(factor * linear))) return {};
  Vector result = factor * multipliers;
  for (Index k = 0; k < result.size(); ++k) {
    const double cost = problem.terms[k].cost;
    if (std::abs(result[k]) > cost * (1 - 1e-14)) result[k] = std::copysign(cost, result[k]);
  }
  return balanced(problem, std::move(result)).value_or(Vector());
}

Solution solve_listed(const Space& space, const HingeProblem& problem, bool suits_smo, double tolerance,
                      const Solution& start) {
  const Vector multipliers = rescaled_multipliers(problem, start);
  const auto* gram = dynamic_cast<const GramSpace*>(&space);
  const bool newton_fits = gram == nullptr || space.atoms() <= kMostNewtonAtoms;
  if (gram == nullptr || (newton_fits && !(suits_smo && gram->diagonal().maxCoeff() < 1e9))) {
    return solve_by_augmented_lagrangian(space, problem, tolerance, {start.w, {}, {}, multipliers, {}});
  }
  const bool to_be_exact = newton_fits && tolerance < kExactTolerance;
  Solution rough = solve_by_smo(*gram, problem, to_be_exact ? 1e-4 : tolerance, multipliers, newton_fits);
  if (!newton_fits || (rough.summary.converged && !to_be_exact)) return rough;
  Solution finished = solve_by_augmented_lagrangian(space, problem, tolerance, rough);
  finished.summary.iterations += rough.summary.iterations;
  return finished;
}

// The pushes of the smoothed loss are multipliers within their bounds, and so give a dual bound. Only
// constraints inside the smoothed band add to the gap, each at most cost x width / 4.
Solution solve_by_smoothing(const Space& space, const Constraints& constraints, const Pairs& pairs,
                            double tolerance, const Solution& start) {
  const Vector offsets = Vector::Constant(space.atoms(), constraints.intercept_atoms > 0 ? 1 : 0);
  const double spread = (pairs.shifts.array() - pairs.shifts.mean()).abs().mean();
  const double first_width = pairs.margin + spread > 0 ? pairs.margin + spread : 1;
  Solution best{{}, {}, Vector::Zero(1), {}, {false, kInfinity, 1, 0}};
  Vector w = start.w;
  double dual = 0;
  double work = 0;
  for (double width = first_width / 2; width > 1e-9 * first_width && work < kMostWork;) {
    MarginLoss loss(constraints, width);
    const SmoothSolution at =
        minimise_smooth(space, loss, std::max(0.3 * tolerance, 0.003 * best.summary.gap), 0, w);
    w = at.w;
    work += at.work;
    best.summary.iterations += at.steps;
    const double squared_norm = space.inner(w, w, at.values);
    const double intercept = best_intercept(constraints.terms, offsets, at.values);
    double objective = 0.5 * squared_norm + loss.pair_hinge();
    for (const Term& term : constraints.terms)
      objective += term.cost * term.slack(term.u.of(at.values) + intercept);
    if (best.w.size() == 0 || objective < best.summary.objective) {
      best.w = w;
      best.values = at.values;
      best.intercepts[0] = intercept;
      best.summary.objective = objective;
    }
    dual = std::max(dual, 0.5 * squared_norm + loss.push_work() - at.gap);
    best.summary.gap = relative_gap(best.summary.objective, dual);
    best.summary.converged = best.summary.gap <= tolerance;
    if (best.summary.converged) break;
    width *= std::clamp(0.7 * std::sqrt(tolerance / best.summary.gap), 0.15, 0.5);
  }
  return best;
}

}  // namespace

Index most_gram_atoms(const Constraints& constraints) {
  return has_few_pairs(constraints) ? kMostSmoAtoms : kMostNewtonAtoms;
}

Solution solve_hinge(const Space& space, const Constraints& constraints, double tolerance,
                     const Solution& start) {
  const bool few = has_few_pairs(constraints);
  if (const auto& pairs = constraints.pairs; pairs && !few) {
    const bool listable = pairs->count() <= kMostListedPairs;
    if (tolerance >= kExactTolerance || !listable) {
      Solution smoothed = solve_by_smoothing(space, constraints, *pairs, tolerance, start);
      if (smoothed.summary.converged || !listable) return smoothed;
    }
  }
  return solve_listed(space, listed_problem(constraints, space.atoms()), few, tolerance, start);
}

Solution solve_squared(const Space& space, const Constraints& constraints, double tolerance,
                       const Solution& start) {
  MarginLoss loss(constraints, kInfinity);
  SmoothSolution at = minimise_smooth(space, loss, gap_to_aim_for(tolerance), 0, start.w);
  const double gap = relative_gap(at.objective, at.objective - at.gap);
  return {std::move(at.w),
          std::move(at.values),
          Vector::Constant(1, loss.intercept()),
          {},
          {gap <= tolerance, at.objective, gap, at.steps}};
}

}  // namespace survsvm
