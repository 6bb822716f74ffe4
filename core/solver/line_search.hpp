#pragma once

#include <cmath>

namespace survsvm {

/// What a line search learns at one step length.
struct Probe {
  double slope;
  bool good_enough;
};

/// A step in (0, 1] along which a convex function falls, given its negative slope at 0. Looks for the zero of
/// the slope by false position (the Illinois variant), and by division where the slope is far from straight.
/// Slopes stay accurate near the optimum, where values no longer differ. The last probe is at the result.
double line_search(double first_slope, const auto& probe) {
  Probe last = probe(1.0);
  if (last.good_enough || last.slope <= 0) return 1;
  double low = 0;
  double high = 1;
  double low_slope = first_slope;
  double high_slope = last.slope;
  int streak = 0;
  for (int tries = 0; tries < 50; ++tries) {
    double step = low + (high - low) * low_slope / (low_slope - high_slope);
    if (std::abs(streak) >= 3 || !(step > low && step < high))
      step = low > 0 ? std::sqrt(low * high) : high / 8;
    last = probe(step);
    if (last.good_enough) return step;
    if (last.slope < 0) {
      streak = streak < 0 ? streak - 1 : -1;
      if (streak < -1) high_slope /= 2;
      low = step;
      low_slope = last.slope;
    } else {
      streak = streak > 0 ? streak + 1 : 1;
      if (streak > 1) low_slope /= 2;
      high = step;
      high_slope = last.slope;
    }
    if (high - low < 1e-9 * high) break;
  }
  probe(low);
  return low;
}

}  // namespace survsvm
