#include "core/validation/pooling.hpp"

#include <algorithm>
#include <cmath>

#include "core/base/distributions.hpp"

namespace survsvm {
namespace {

/// Beyond this the quantile changes by under 1%.
constexpr double kMostDegrees = 200;

}  // namespace

Interval Pooled::interval(double least, double most, double miss) const {
  const double margin =
      standard_error * student_quantile(miss, static_cast<int>(std::clamp(degrees, 1.0, kMostDegrees)));
  return {estimate, std::max(least, estimate - margin), std::min(most, estimate + margin)};
}

std::optional<Pooled> pool_splits(const std::vector<Measured>& splits, const Overlap& overlap) {
  std::vector<Measured> known = splits;
  std::erase_if(known, [](const Measured& split) { return std::isnan(split.estimate); });
  if (known.empty()) return std::nullopt;
  const auto count = static_cast<double>(known.size());
  double sum = 0;
  double sampling = 0;
  for (const Measured& split : known) {
    sum += split.estimate;
    sampling += split.variance / count;
  }
  const double mean = sum / count;
  const double between_degrees = std::max(1.0, count - 1);
  double between = 0;
  for (const Measured& split : known)
    between += (split.estimate - mean) * (split.estimate - mean) / between_degrees;
  const double excess = std::max(0.0, between - sampling);
  const double variance = sampling + excess;
  if (variance == 0) return Pooled{mean, 0, overlap.degrees};
  const double degrees =
      variance * variance / (sampling * sampling / overlap.degrees + excess * excess / between_degrees);
  return Pooled{mean, std::sqrt((1 / count + overlap.ratio) * variance), degrees};
}

}  // namespace survsvm
