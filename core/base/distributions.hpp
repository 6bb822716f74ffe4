#pragma once

namespace survsvm {

double normal_quantile(double probability);
/// P(X > x) for a chi-square X.
double chi_square_tail(double x, double degrees);

/// The t with P(|T| > t) = `miss`.
double student_quantile(double miss, int degrees);

}  // namespace survsvm
