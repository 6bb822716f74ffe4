#pragma once

#include <optional>
#include <string>

#include "core/data/column.hpp"

namespace survsvm {

struct NumericSummary {
  double mean = 0;
  /// With n - 1 in the denominator; 0 for one value.
  double standard_deviation = 0;
  double minimum = 0;
  double lower_quartile = 0;
  double median = 0;
  double upper_quartile = 0;
  double maximum = 0;
  /// Of the histogram. A bin holds its lower edge, and the last holds both.
  Vector edges;
  /// The `few_distinct_values`, and the rows at each.
  Vector values;
  Vector value_counts;
};

struct ColumnSummary {
  std::string name;
  int present = 0;
  int missing = 0;
  /// Rows per level of a category, or per bin of a number's histogram.
  Vector counts;
  std::optional<NumericSummary> numeric;
};

ColumnSummary summarise_column(const Column& column);

/// The least of 1, 2 and 5 times a power of ten that cuts a positive `range` into at most `parts`.
double round_step(double range, int parts);

}  // namespace survsvm
