#pragma once

#include <cmath>

#include "core/solver/hinge_problem.hpp"

namespace survsvm {

/// A point where the slope of a convex, piecewise linear function rises by `weight`.
struct Kink {
  double place;
  double weight;
};

struct Minimisers {
  double lower;
  double upper;

  /// The midpoint, or the finite end of a half-line.
  [[nodiscard]] double middle() const {
    if (!std::isfinite(lower)) return std::isfinite(upper) ? upper : 0;
    return std::isfinite(upper) ? lower + (upper - lower) / 2 : lower;
  }
};

/// Where that function is least, given that its slope starts at -`descent`. If it only rises, both ends are
/// minus infinity. Linear time.
Minimisers minimisers(std::vector<Kink> kinks, double descent);

/// The intercept that minimises the hinge loss with f fixed. `offsets` holds 0 or 1 for each atom.
double best_intercept(const std::vector<Term>& terms, const Eigen::Ref<const Vector>& offsets,
                      const Vector& values);

}  // namespace survsvm
