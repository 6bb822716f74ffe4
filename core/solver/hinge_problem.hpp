// The problem that every SVM here poses (docs/methods.md, "One problem"):
//
//   minimise  |f|^2 / 2  +  sum_k cost_k [ max(0, lower_k - u_k) + max(0, u_k - upper_k) ]
//
// where u_k is one atom's score, or the difference of two, and a score is f plus the intercepts' share.
// Its dual has one variable a_k per term, positive when the term pushes u_k up:
//
//   maximise  sum_k [ lower_k max(a_k, 0) - upper_k max(-a_k, 0) ]  -  |sum_k a_k z_k|^2 / 2
//   subject to |a_k| <= cost_k, and no net push on an intercept.
#pragma once

#include <algorithm>
#include <functional>
#include <vector>

#include "core/base/solver_summary.hpp"
#include "core/kernel/space.hpp"

namespace survsvm {

/// The score of atom `plus`, less that of atom `minus` if there is one.
struct Contrast {
  int plus = 0;
  int minus = -1;

  [[nodiscard]] double of(const auto& scores) const {
    return minus < 0 ? scores[plus] : scores[plus] - scores[minus];
  }
  /// The transpose of `of`.
  void add_to(auto&& coefficients, double amount) const {
    coefficients[plus] += amount;
    if (minus >= 0) coefficients[minus] -= amount;
  }
};

/// A soft constraint: `lower <= u <= upper`, at a positive `cost` per unit outside.
struct Term {
  Contrast u;
  double lower = -kInfinity;
  double upper = kInfinity;
  double cost = 0;

  [[nodiscard]] double slack(double value) const { return std::max({lower - value, value - upper, 0.0}); }
  /// This term's part of the dual objective.
  [[nodiscard]] double dual_value(double a) const { return a == 0 ? 0 : a * (a > 0 ? lower : upper); }
};

struct HingeProblem {
  std::vector<Term> terms;
  /// What each intercept adds to each atom's score; a column per intercept.
  Matrix offsets;
  /// If not empty, the objective gains this times the scores.
  Vector linear;
  /// The best intercepts for given values of f. Without it, `best_intercept` finds the only one.
  std::function<Vector(const Vector& values)> settle;
};

struct Solution {
  /// An element of the space.
  Vector w;
  /// Its value at each atom.
  Vector values;
  Vector intercepts;
  /// The dual variables, where the solver has them.
  Vector multipliers;
  SolverSummary summary;
};

/// The coefficients of the representers that the multipliers stand for.
Vector atom_coefficients(const HingeProblem& problem, const Vector& multipliers);

/// About how far scores must move to satisfy the terms: the mean size of their bounds, apart from a shift
/// that the intercept absorbs.
double margin_scale(const std::vector<Term>& terms);

}  // namespace survsvm
