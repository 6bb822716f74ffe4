#include "core/solver/intercept.hpp"

#include <algorithm>
#include <utility>

namespace survsvm {

Minimisers minimisers(std::vector<Kink> kinks, double descent) {
  // Costs that cancel in exact arithmetic leave a slope of this size.
  const double level = 1e-13 * std::abs(descent) * std::sqrt(static_cast<double>(kinks.size()));
  if (descent < 0) return {-kInfinity, -kInfinity};
  // The kinks before `first` leave the slope negative, and those before `last` end its fall.
  auto first = kinks.begin();
  auto last = kinks.end();
  double slope = -descent;
  double lower = -kInfinity;
  while (first != last && slope < -level) {
    const auto middle = first + (last - first - 1) / 2;
    std::ranges::nth_element(first, middle, last, {}, &Kink::place);
    double rise = 0;
    for (auto kink = first; kink <= middle; ++kink) rise += kink->weight;
    if (slope + rise < -level || middle == first) {
      slope += rise;
      lower = middle->place;
      first = middle + 1;
    } else {
      last = middle + 1;
    }
  }
  if (slope > level) return {lower, lower};
  return {lower, first == kinks.end()
                     ? kInfinity
                     : std::ranges::min_element(first, kinks.end(), {}, &Kink::place)->place};
}

double best_intercept(const std::vector<Term>& terms, const Eigen::Ref<const Vector>& offsets,
                      const Vector& values) {
  std::vector<Kink> kinks;
  kinks.reserve(terms.size());
  double descent = 0;
  for (const Term& term : terms) {
    if (term.u.of(offsets) == 0) continue;
    const double value = term.u.of(values);
    if (std::isfinite(term.upper)) kinks.push_back({term.upper - value, term.cost});
    if (std::isfinite(term.lower)) {
      kinks.push_back({term.lower - value, term.cost});
      descent += term.cost;
    }
  }
  return minimisers(std::move(kinks), descent).middle();
}

}  // namespace survsvm
