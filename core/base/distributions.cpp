#include "core/base/distributions.hpp"

#include <Eigen/Core>
#include <cmath>
#include <numbers>
#include <unsupported/Eigen/SpecialFunctions>

namespace survsvm {

double normal_cdf(double z) { return 0.5 * std::erfc(-z / std::numbers::sqrt2); }

double normal_quantile(double probability) { return Eigen::numext::ndtri(probability); }

double chi_square_tail(double x, double degrees) {
  return x <= 0 ? 1 : Eigen::numext::igammac(degrees / 2, x / 2);
}

}  // namespace survsvm
