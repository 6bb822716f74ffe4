#include "core/kernel/score_function.hpp"

#include <algorithm>

#include "core/base/error.hpp"
#include "core/kernel/dense_features.hpp"

namespace survsvm {
namespace {

void require_intact(bool intact) {
  if (!intact) throw Error("bad_model", "The model is damaged: its parts do not fit each other.");
}

/// Column by column, so that every row sees the same operations in the same order.
Vector weighted_columns(const Matrix& x, const Vector& weights) {
  require_intact(weights.size() == x.cols());
  Vector result = Vector::Zero(x.rows());
  for (Index j = 0; j < x.cols(); ++j) result += weights[j] * x.col(j);
  return result;
}

Vector evaluate_form(const WeightedSum& function, const Matrix& x) {
  if (function.is_linear()) return weighted_columns(x, function.weights);
  require_intact(function.degree > 0 && function.degree <= kHighestDegree &&
                 monomial_count(x.cols(), function.degree) == static_cast<double>(function.weights.size()));
  constexpr Index kRowsAtOnce = 256;
  Vector result(x.rows());
  for (Index first = 0; first < x.rows(); first += kRowsAtOnce) {
    const Index count = std::min(kRowsAtOnce, x.rows() - first);
    result.segment(first, count) =
        weighted_columns(monomials(x.middleRows(first, count), function.degree), function.weights);
  }
  return result;
}

double curve_height(const ColumnCurve& curve, double value) {
  const double* const knots = curve.knots.data();
  // A search without branches: which way it goes cannot be predicted.
  Index k = 0;
  for (Index span = curve.knots.size(); span > 1; span -= span / 2)
    k += knots[k + span / 2] <= value ? span / 2 : 0;
  if (value <= knots[k] || k + 1 == curve.knots.size()) return curve.heights[k];
  return curve.heights[k] +
         (curve.heights[k + 1] - curve.heights[k]) * (value - knots[k]) / (knots[k + 1] - knots[k]);
}

Vector evaluate_form(const AdditiveFunction& function, const Matrix& x) {
  require_intact(std::ssize(function.curves) == x.cols());
  Vector result = Vector::Zero(x.rows());
  for (Index j = 0; j < x.cols(); ++j) {
    const ColumnCurve& curve = function.curves[j];
    require_intact(curve.knots.size() > 0 && curve.knots.size() == curve.heights.size());
    for (Index i = 0; i < x.rows(); ++i) result[i] += curve.slope * x(i, j) + curve_height(curve, x(i, j));
  }
  return result;
}

Vector evaluate_form(const KernelExpansion& function, const Matrix& x) {
  const auto& [kernel, centres, ranges, invariances] = function.functionals;
  require_intact(centres.cols() == x.cols() && function.coefficients.size() == function.functionals.atoms());
  require_intact(
      std::ranges::all_of(invariances.rows, [&](int row) { return row >= 0 && row < centres.rows(); }));
  require_intact(kernel.sigma || kernel.degree ||
                 (kernel.type == KernelType::clinical && ranges.size() == x.cols()));
  check_kernel(kernel);
  const GramColumns columns(function.functionals);
  Vector result(x.rows());
  for (Index i = 0; i < x.rows(); ++i) result[i] = columns.at(x.row(i)).dot(function.coefficients);
  return result;
}

}  // namespace

Vector evaluate(const ScoreFunction& function, const Matrix& x) {
  return std::visit([&](const auto& form) { return evaluate_form(form, x); }, function);
}

}  // namespace survsvm
