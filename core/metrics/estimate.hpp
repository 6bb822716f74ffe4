#pragma once

#include "core/base/types.hpp"

namespace survsvm {

/// A metric on one set of rows. Functions return none where the rows cannot define it.
struct Estimate {
  double estimate = 0;
  /// Per row, the derivative of the estimate in that row's weight (the infinitesimal jackknife), with the
  /// censoring weights held fixed. They sum to 0, and their squares to the variance. Subtracting two models'
  /// values on the same rows gives those of the difference.
  Vector influence;

  [[nodiscard]] double standard_error() const { return influence.norm(); }
};

}  // namespace survsvm
