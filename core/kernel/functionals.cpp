#include "core/kernel/functionals.hpp"

#include <cmath>

#include "core/base/error.hpp"
#include "core/base/simd.hpp"
#include "core/base/text.hpp"

namespace survsvm {

Index Invariances::atoms_with(const Matrix& centres) const {
  constexpr double kMostInvariances = 1e6;
  const double count = static_cast<double>(rows.size()) * atoms_per_row(centres.cols());
  if (count > kMostInvariances) {
    throw Error("too_large", "This fit has " + to_text(count, 12) + " invariances, and memory allows " +
                                 to_text(kMostInvariances) +
                                 ". Use the averaging invariance, or fewer rows or columns.");
  }
  return centres.rows() + static_cast<Index>(count);
}

GramColumns::GramColumns(const Functionals& functionals)
    : functionals_(functionals), variance_(std::pow(functionals.kernel.sigma.value_or(1), 2)) {
  const Invariances& invariances = functionals.invariances;
  rows_.emplace_back(functionals.kernel, functionals.centres, functionals.ranges);
  if (invariances.kind != Invariance::averaging || invariances.rows.empty()) return;
  // Averaging adds variances. The paper's equations 19 and 20 add the widths, which is not positive definite.
  for (const int r : {1, 2}) {
    const Kernel wider{KernelType::gaussian,
                       std::sqrt(variance_ + r * invariances.width * invariances.width)};
    rows_.emplace_back(wider, functionals.centres, functionals.ranges);
  }
}

double GramColumns::smoothed_height(int r) const {
  const double width = functionals_.invariances.width;
  return std::pow(variance_ / (variance_ + r * width * width),
                  0.5 * static_cast<double>(functionals_.centres.cols()));
}

Vector GramColumns::smoothed(int r, const PointView& point) const {
  const Index count = functionals_.centres.rows();
  Vector row(round_up(count, kRowPadding));
  rows_[r].fill(point, row.data());
  row.conservativeResize(count);
  if (r > 0) row *= smoothed_height(r);
  return row;
}

Vector GramColumns::at(const PointView& point) const {
  const auto& [kernel, centres, ranges, invariances] = functionals_;
  Vector result = smoothed(0, point);
  if (invariances.rows.empty()) return result;
  result.conservativeResize(functionals_.atoms());
  Index atom = centres.rows();
  if (invariances.kind == Invariance::averaging) {
    const Vector once = smoothed(1, point);
    for (const int m : invariances.rows) result[atom++] = once[m] - result[m];
    return result;
  }
  for (const int m : invariances.rows) {
    const double height = result[m] / variance_;
    for (Index l = 0; l < centres.cols(); ++l) result[atom++] = (point[l] - centres(m, l)) * height;
  }
  return result;
}

Vector GramColumns::derivative_column(Index row, Index feature) const {
  const auto& [kernel, centres, ranges, invariances] = functionals_;
  const Vector heights = smoothed(0, centres.row(row)) / variance_;
  Vector result(functionals_.atoms());
  result.head(centres.rows()) = (centres.col(feature).array() - centres(row, feature)) * heights.array();
  Index atom = centres.rows();
  for (const int m : invariances.rows) {
    const double slope = result[m] / variance_;
    for (Index l = 0; l < centres.cols(); ++l) result[atom + l] = slope * (centres(row, l) - centres(m, l));
    result[atom + feature] += heights[m];
    atom += centres.cols();
  }
  return result;
}

Vector GramColumns::column(Index atom) const {
  const auto& [kernel, centres, ranges, invariances] = functionals_;
  if (atom < centres.rows()) return at(centres.row(atom));
  atom -= centres.rows();
  if (invariances.kind == Invariance::gradient) {
    return derivative_column(invariances.rows[atom / centres.cols()], atom % centres.cols());
  }
  const auto point = centres.row(invariances.rows[atom]);
  const Vector once = smoothed(1, point);
  const Vector twice = smoothed(2, point);
  Vector result(functionals_.atoms());
  result.head(centres.rows()) = once - smoothed(0, point);
  Index next = centres.rows();
  for (const int m : invariances.rows) result[next++] = twice[m] - once[m] - result[m];
  return result;
}

Vector GramColumns::diagonal() const {
  const auto& [kernel, centres, ranges, invariances] = functionals_;
  const bool gradient = invariances.kind == Invariance::gradient;
  Vector result = Vector::Constant(
      functionals_.atoms(), gradient ? 1 / variance_ : smoothed_height(2) - 2 * smoothed_height(1) + 1);
  for (Index i = 0; i < centres.rows(); ++i) {
    result[i] = kernel.degree ? std::pow(1 + centres.row(i).squaredNorm(), *kernel.degree) : 1;
  }
  return result;
}

}  // namespace survsvm
