#include "core/estimators/column_summary.hpp"

#include <algorithm>
#include <cmath>

#include "core/base/order.hpp"
#include "core/estimators/grouping.hpp"

namespace survsvm {

double round_step(double range, int parts) {
  const double least = range / parts;
  const double power = std::pow(10.0, std::floor(std::log10(least)));
  for (const double factor : {1.0, 2.0, 5.0}) {
    if (factor * power >= least) return factor * power;
  }
  return 10 * power;
}

ColumnSummary summarise_column(const Column& column) {
  const Vector values = present_values(column);
  const auto count = static_cast<int>(values.size());
  ColumnSummary summary{column.name, count, static_cast<int>(column.values.size()) - count};
  if (column.is_category()) {
    summary.counts = Vector::Zero(std::ssize(column.levels));
    for (const double level : values) ++summary.counts[static_cast<Index>(level)];
  }
  if (column.is_category() || count == 0) return summary;

  const double mean = values.mean();
  NumericSummary& numeric = summary.numeric.emplace(NumericSummary{
      mean, std::sqrt((values.array() - mean).square().sum() / std::max(1, count - 1)), values.minCoeff(),
      quantile(values, 0.25), quantile(values, 0.5), quantile(values, 0.75), values.maxCoeff()});
  numeric.values = few_distinct_values(values);
  numeric.value_counts = numeric.values.unaryExpr(
      [&](double value) { return static_cast<double>((values.array() == value).count()); });

  // Whole numbers get bins of whole width, so that none is empty by construction.
  const double range = numeric.maximum - numeric.minimum;
  double width = range > 1e-12 * std::abs(mean) && std::isfinite(range) ? round_step(range, 20) : 1;
  if ((values.array() == values.array().round()).all()) width = std::max(width, 1.0);
  // 0.3 / 0.1 is just below 3, yet belongs in the bin that starts at 0.3.
  const auto bin = [&](double value) { return std::floor(value / width + 1e-9); };
  const double first = bin(numeric.minimum);
  const double last = std::min(bin(numeric.maximum), first + 21);
  summary.counts = Vector::Zero(static_cast<Index>(last - first) + 1);
  for (const double value : values) ++summary.counts[static_cast<Index>(std::min(bin(value), last) - first)];
  numeric.edges = width * Vector::LinSpaced(summary.counts.size() + 1, first, last + 1);
  return summary;
}

}  // namespace survsvm
