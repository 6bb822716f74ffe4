// Hinge terms whose slacks are mostly the values of a second function, h + b* (learning with privileged
// information, docs/methods.md):
//
//   minimise  |f|^2 / 2 + gamma |h|^2 / 2 + cost sum_i xi_i + theta cost sum_i zeta_i
//   where     xi_i = h_i + b* >= 0   and   zeta_i = max(0, 1 - y_i (f_i + b) - xi_i).
//
// This is a hinge problem in the sum of the two spaces, with two intercepts. Atom n + i is -y_i h_i, so that
// row i's margin term is the difference of atoms i and n + i, and xi_i >= 0 is a bound on atom n + i.
#pragma once

#include "core/solver/hinge_problem.hpp"

namespace survsvm {

struct Correction {
  /// y_i: +1 or -1.
  Vector classes;
  double cost = 0;
  double gamma = 0;
  /// May be infinite.
  double theta = 0;
};

/// The result's `w` and `values` are those of f followed by those of h; its intercepts are b and b*.
/// `start` is such a result for the same spaces, or empty.
Solution solve_with_correction(const Space& space, const FeatureSpace& correcting,
                               const Correction& correction, double tolerance, const Solution& start);

}  // namespace survsvm
