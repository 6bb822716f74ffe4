#include "core/validation/pooling.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace survsvm {
namespace {

/// Beyond this the quantile changes by under 1%.
constexpr double kMostDegrees = 200;

/// P(|T| <= sqrt(degrees) tan(angle)), by the finite series of Abramowitz and Stegun, 26.7.3 and 26.7.4.
double student_mass(double angle, int degrees) {
  const double cosine = std::cos(angle);
  const int odd = degrees % 2;
  double term = odd == 1 ? cosine : 1;
  double sum = 0;
  for (int power = odd; power < degrees; power += 2) {
    sum += term;
    term *= cosine * cosine * (power + 1) / (power + 2);
  }
  return odd == 1 ? (angle + std::sin(angle) * sum) * 2 / std::numbers::pi : std::sin(angle) * sum;
}

}  // namespace

// The mass is concave in the angle, so Newton's steps from 0 rise to the root.
double student_quantile(double miss, int degrees) {
  const double slope_at_zero = 2 * std::exp(std::lgamma((degrees + 1) / 2.0) - std::lgamma(degrees / 2.0)) /
                               std::sqrt(std::numbers::pi);
  double angle = 0;
  for (double step = 1; step > 1e-12; angle += step) {
    step =
        (1 - miss - student_mass(angle, degrees)) / (slope_at_zero * std::pow(std::cos(angle), degrees - 1));
  }
  return std::sqrt(degrees) * std::tan(angle);
}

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
