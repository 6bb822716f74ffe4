// With n at risk, d events of any cause and e of this one at step j, and S the survival before it:
//
//   F(t) = sum S e / n
//   var F(t) = sum [ (F(t) - F_j)^2 d / (n (n - d)) - 2 (F(t) - F_j) S e / n^2 + S^2 e (n - e) / n^3 ]
//
// The variance is a quadratic in F(t), so carrying its slope and curvature along makes the whole curve O(n).
#include "core/estimators/aalen_johansen.hpp"

#include <algorithm>

namespace survsvm {

Incidence aalen_johansen(const RiskTable& table, int cause) {
  const Index steps = table.time.size();
  Incidence result{Vector(steps), Vector(steps)};
  double survival = 1;
  double incidence = 0;
  double variance = 0;
  double slope = 0;
  double curvature = 0;
  for (Index step = 0; step < steps; ++step) {
    const double n = table.at_risk[step];
    const double all = table.events.row(step).sum();
    const double own = table.events(step, cause);
    const double rise = survival * own / n;
    incidence += rise;
    variance += rise * (slope + rise * curvature) + rise * survival * (n - own) / (n * n);
    slope += 2 * rise * (curvature - 1 / n);
    if (all < n) curvature += all / (n * (n - all));
    survival *= (n - all) / n;
    result.estimate[step] = std::min(1.0, incidence);
    result.variance[step] = std::max(0.0, variance);
  }
  return result;
}

}  // namespace survsvm
