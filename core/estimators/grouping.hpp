// Rows in groups, by a category or by ranges of a number.
#pragma once

#include <string>
#include <vector>

#include "core/data/column.hpp"

namespace survsvm {

/// The values that are not NaN. Throws if one is infinite, or is no position in a category's levels.
Vector present_values(const Column& column);

/// The distinct values, ascending, if there are at most 5: such a number is shown like a category. Otherwise
/// empty.
Vector few_distinct_values(const Vector& values);

/// Cuts `values` (no NaN) at quantiles into up to `groups` parts, none empty. Each cut is the greatest value
/// of the part below it, so whole numbers get whole cuts.
Vector quantile_cuts(const Vector& values, int groups);

/// The rows in each of the parts, which are one more than the cuts. Rows with NaN are in none.
std::vector<Rows> split_at(const Vector& values, const Vector& cuts);

/// No group is empty, and rows with a missing value are in none.
struct Grouping {
  std::vector<std::string> labels;
  std::vector<Rows> rows;
};

/// A group per category, or per value if there are at most 5; otherwise `groups` ranges, at quantiles. Of
/// more than 12 categories the 11 largest stay, and the rest are pooled. With `cuts`, a number is cut at
/// those.
Grouping group_by(const Column& column, int groups, const Vector& cuts = {});

}  // namespace survsvm
