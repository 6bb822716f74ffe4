// One figure and its uncertainty from the splits of a validation.
//
// The splits' training sets overlap, so their results are correlated, and the plain standard error of their
// mean is too small. Nadeau and Bengio (2003) take the variance of the mean of J results to be
//
//   (1 / J + held-out rows / training rows) s^2,
//
// s^2 being the variance of one result. A few splits say little about s^2, but each split's held-out rows
// give its sampling variance. So s^2 is the larger of the mean of these and the variance between the splits,
// and its degrees of freedom are Satterthwaite's for the sampling variance plus the excess over it. A single
// split judges one fitted model, and has its sampling variance alone.
#pragma once

#include <optional>
#include <vector>

#include "core/base/interval.hpp"

namespace survsvm {

struct Pooled {
  double estimate = 0;
  double standard_error = 0;
  double degrees = 1;

  /// Student's interval, which misses with probability `miss`, cut to the values that the figure can take.
  [[nodiscard]] Interval interval(double least, double most, double miss = 0.05) const;
};

/// One split's result. A NaN estimate is one that the split could not give.
struct Measured {
  double estimate = 0;
  double variance = 0;
};

struct Overlap {
  /// Held-out rows per training row; 0 for a single split.
  double ratio = 0;
  /// Of the sampling variances together: the events that were held out, less one.
  double degrees = 1;
};

std::optional<Pooled> pool_splits(const std::vector<Measured>& splits, const Overlap& overlap);

}  // namespace survsvm
