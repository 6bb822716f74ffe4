#include "core/solver/smo.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/base/simd.hpp"
#include "core/solver/certificate.hpp"
#include "core/solver/limits.hpp"
#include "core/solver/newton_system.hpp"
#include "core/solver/working_set.hpp"

namespace survsvm {
namespace {

/// The typical error of a single-precision kernel entry, relative to the diagonal.
constexpr double kEntryError = 4e-8;

/// Adds the Gram matrix times `change` to `values`, four columns at a time.
void add_columns(const GramSpace& space, const Vector& change, Vector& values) {
  constexpr int kAtOnce = 4;
  using Wide [[gnu::vector_size(32)]] = double;
  Rows moved;
  for (int atom = 0; atom < change.size(); ++atom) {
    if (change[atom] != 0) moved.push_back(atom);
  }
  const Index padded = round_up(values.size(), 4);
  std::vector<double> sums(padded);
  for (Index first = 0; first < std::ssize(moved); first += kAtOnce) {
    std::array<const float*, kAtOnce> columns{};
    std::array<float, kAtOnce> amounts{};
#pragma unroll
    for (Index k = 0; k < kAtOnce; ++k) {
      const bool present = first + k < std::ssize(moved);
      columns[k] = space.rounded_column(moved[present ? first + k : first]);
      amounts[k] = present ? static_cast<float>(change[moved[first + k]]) : 0;
    }
    double* const out = sums.data();
    for (Index i = 0; i < padded; i += 4) {
      const Lanes<float> sum = (amounts[0] * load(columns[0] + i) + amounts[1] * load(columns[1] + i)) +
                               (amounts[2] * load(columns[2] + i) + amounts[3] * load(columns[3] + i));
      Wide total;
      std::memcpy(&total, out + i, sizeof total);
      total += __builtin_convertvector(sum, Wide);
      std::memcpy(out + i, &total, sizeof total);
    }
  }
  values += Eigen::Map<const Vector>(sums.data(), values.size());
}

/// The terms for one round, in ascending order: half that want to rise and half that want to fall. The very
/// keenest tend to be alike, and a few steps would satisfy them all; so each violation is discounted by an
/// arbitrary factor.
Rows most_violating(const std::vector<Term>& terms, const Vector& u, const Vector& multipliers, Index size,
                    std::uint32_t salt) {
  const Index count = std::ssize(terms);
  std::vector<bool> chosen(count, count <= size);
  std::vector<std::pair<float, int>> losses;
  for (const bool rising : {true, false}) {
    if (count <= size) break;
    losses.clear();
    for (int k = 0; k < count; ++k) {
      const double loss = rising ? u[k] - bound_when_rising(terms[k], multipliers[k])
                                 : bound_when_falling(terms[k], multipliers[k]) - u[k];
      if (loss < kInfinity && !chosen[k]) losses.emplace_back(static_cast<float>(loss), k);
    }
    if (losses.empty()) continue;
    chosen[std::ranges::min(losses).second] = true;
    for (auto& [loss, k] : losses) {
      salt = salt * 1664525U + 1013904223U;
      const float factor = static_cast<float>(salt >> 8U) * 0x1p-24F;
      if (loss < 0) loss *= factor * factor * factor;
    }
    const auto end = losses.begin() + std::min(size / 2 - 1, std::ssize(losses));
    std::ranges::nth_element(losses, end, {}, &std::pair<float, int>::first);
    for (auto entry = losses.begin(); entry != end; ++entry) chosen[entry->second] = true;
  }
  Rows result;
  for (int k = 0; k < count; ++k) {
    if (chosen[k]) result.push_back(k);
  }
  return result;
}

}  // namespace

Solution solve_by_smo(const GramSpace& space, const HingeProblem& problem, double tolerance,
                      const Vector& start, bool hand_over) {
  const std::vector<Term>& terms = problem.terms;
  const Index count = std::ssize(terms);
  const auto atoms = static_cast<double>(space.atoms());
  const Vector offsets =
      problem.offsets.cols() > 0 ? Vector(problem.offsets.col(0)) : Vector::Zero(space.atoms());
  const double entry_error = kEntryError * space.diagonal().maxCoeff();

  Vector multipliers = start.size() == count ? start : Vector::Zero(count);
  Vector coefficients = Vector::Zero(space.atoms());
  // The coefficients at which `values` was last computed in double precision.
  Vector exact_at = coefficients;
  Vector values = Vector::Zero(space.atoms());
  Vector u(count);
  WorkingSet working_set(space, terms);
  int steps = 0;
  double work = 0;
  bool stalled = false;
  while (true) {
    const Vector change = atom_coefficients(problem, multipliers) - coefficients;
    add_columns(space, change, values);
    coefficients += change;
    work += 0.2 * atoms * static_cast<double>((change.array() != 0).count()) + 60.0 * count;

    PrimalPoint point;
    double gap = 1;
    Index free_terms = 0;
    for (Index k = 0; k < count; ++k)
      free_terms += multipliers[k] != 0 && std::abs(multipliers[k]) < terms[k].cost ? 1 : 0;
    const double newton_work =
        5 * atoms * atoms + 20 * (NewtonSystem::work(space, free_terms) + 3 * space.product_work());
    const bool spent = stalled || work > (hand_over ? newton_work : kMostWork);
    while (true) {
      const double noise = entry_error * (coefficients - exact_at).norm();
      const double squared_norm = std::abs(coefficients.dot(values));
      point = primal_point(problem, values, squared_norm, multipliers, noise);
      const double doubt = point.doubt + noise * coefficients.norm();
      const double dual = dual_objective(problem, multipliers, squared_norm);
      gap = relative_gap(point.objective + doubt, dual);
      // Before stopping, remove the doubt that rounded entries leave, unless it is well within the tolerance.
      const bool stopping = spent || relative_gap(point.objective - doubt, dual) <= tolerance;
      if (!stopping || noise == 0 || doubt <= 0.25 * tolerance * point.objective) break;
      values = space.values(coefficients);
      exact_at = coefficients;
      work += 5 * atoms * static_cast<double>((coefficients.array() != 0).count());
    }
    if (gap <= tolerance || spent) {
      return {point.stretch * atom_coefficients(problem, multipliers),
              point.stretch * values,
              point.intercepts,
              multipliers,
              {gap <= tolerance, point.objective, gap, steps}};
    }

    const double intercept = point.intercepts.size() > 0 ? point.intercepts[0] / point.stretch : 0;
    for (Index k = 0; k < count; ++k) u[k] = terms[k].u.of(values) + intercept * terms[k].u.of(offsets);
    const Index size = count <= 1200 ? count : std::min(free_terms + 448, WorkingSet::kMostTerms);
    Rows paired;
    Rows single;
    for (const int k : most_violating(terms, u, multipliers, size, steps)) {
      (terms[k].u.of(offsets) != 0 ? paired : single).push_back(k);
    }
    const double reduction = count <= size ? std::clamp(0.5 * tolerance / gap, 0.002, 0.3) : 0.1;
    const int taken = working_set.improve(paired, single, u, reduction, multipliers);
    stalled = taken == 0;
    steps += taken;
    work += taken * (50 + 0.7 * static_cast<double>(std::min(size, count)));
  }
}

}  // namespace survsvm
