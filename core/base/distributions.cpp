#include "core/base/distributions.hpp"

#include <Eigen/Core>
#include <cmath>
#include <numbers>
#include <unsupported/Eigen/SpecialFunctions>

namespace survsvm {
namespace {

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

double normal_quantile(double probability) { return Eigen::numext::ndtri(probability); }

double chi_square_tail(double x, double degrees) {
  return x <= 0 ? 1 : Eigen::numext::igammac(degrees / 2, x / 2);
}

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

}  // namespace survsvm
