#pragma once

namespace survsvm {

/// P(Z <= z) for a standard normal Z.
double normal_cdf(double z);
double normal_quantile(double probability);
/// P(X > x) for a chi-square X.
double chi_square_tail(double x, double degrees);

}  // namespace survsvm
