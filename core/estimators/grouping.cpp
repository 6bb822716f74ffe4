#include "core/estimators/grouping.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include "core/base/error.hpp"
#include "core/base/order.hpp"
#include "core/base/steps.hpp"
#include "core/base/text.hpp"
#include "core/base/vectors.hpp"

namespace survsvm {
namespace {

constexpr int kMostGroups = 12;

/// With four digits, or as many more as tell neighbours apart. Whole numbers are written in full.
std::vector<std::string> distinct_texts(const Vector& values) {
  const double largest = values.size() > 0 ? values.cwiseAbs().maxCoeff() : 0;
  for (int digits = std::clamp(static_cast<int>(std::log10(largest + 1)) + 1, 4, 17);; ++digits) {
    std::vector<std::string> texts;
    for (const double value : values) texts.push_back(to_text(value, digits));
    if (std::ranges::adjacent_find(texts) == texts.end()) return texts;
  }
}

Grouping group_categories(const Column& column) {
  const auto levels = std::ssize(column.levels);
  std::vector<Rows> rows(levels);
  for (int row = 0; row < column.values.size(); ++row) {
    if (!std::isnan(column.values[row])) rows[static_cast<int>(column.values[row])].push_back(row);
  }
  Vector sizes(levels);
  for (Index level = 0; level < levels; ++level) sizes[level] = static_cast<double>(rows[level].size());
  const Index used = (sizes.array() > 0).count();
  Rows pooled;
  if (used > kMostGroups) {
    const Rows by_size = ascending_order(-sizes);
    for (Index rank = kMostGroups - 1; rank < used; ++rank) {
      const Rows small = std::exchange(rows[by_size[rank]], {});
      pooled.insert(pooled.end(), small.begin(), small.end());
    }
  }
  Grouping grouping;
  for (Index level = 0; level < levels; ++level) {
    if (rows[level].empty()) continue;
    grouping.labels.push_back(column.levels[level]);
    grouping.rows.push_back(std::move(rows[level]));
  }
  if (!pooled.empty()) {
    grouping.labels.push_back(std::to_string(used - kMostGroups + 1) + " other categories");
    grouping.rows.push_back(std::move(pooled));
  }
  return grouping;
}

/// `cuts` are distinct and ascending.
Grouping group_ranges(const Vector& values, const Vector& cuts) {
  const std::vector<std::string> texts = distinct_texts(cuts);
  std::vector<Rows> parts = split_at(values, cuts);
  Grouping grouping;
  for (std::size_t part = 0; part < parts.size(); ++part) {
    if (parts[part].empty()) continue;
    grouping.labels.push_back(part == 0 ? "≤ " + texts.front()
                                        : "> " + texts[part - 1] +
                                              (part < texts.size() ? " to " + texts[part] : ""));
    grouping.rows.push_back(std::move(parts[part]));
  }
  return grouping;
}

Vector checked_cuts(const Vector& cuts) {
  if (!cuts.allFinite() || cuts.size() >= kMostGroups)
    throw Error("bad_parameter", "Give up to 11 numbers to cut at.");
  const std::set<double> distinct(cuts.begin(), cuts.end());
  return to_vector(std::vector(distinct.begin(), distinct.end()));
}

}  // namespace

Vector present_values(const Column& column) {
  Vector present(column.values.size());
  Index count = 0;
  for (const double value : column.values) {
    if (std::isnan(value)) continue;
    const bool is_level = value >= 0 && value < column.levels.size() && value == std::floor(value);
    if (column.is_category() ? !is_level : std::isinf(value)) {
      throw Error("bad_input", "Column \"" + column.name + "\" holds " + to_text(value) + ", which is no " +
                                   (column.is_category() ? "position in its levels." : "finite number."));
    }
    present[count++] = value;
  }
  return present.head(count);
}

Vector few_distinct_values(const Vector& values) {
  std::vector<double> distinct;
  for (const double value : values) {
    const auto place = std::ranges::lower_bound(distinct, value);
    if (place == distinct.end() || *place != value) distinct.insert(place, value);
    if (distinct.size() > 5) return {};
  }
  return to_vector(distinct);
}

Vector quantile_cuts(const Vector& values, int groups) {
  if (values.size() == 0) return {};
  const Vector sorted = values(ascending_order(values));
  std::vector<double> cuts;
  Index below = 0;
  for (int part = 1; part < groups; ++part) {
    const double share = static_cast<double>(part) / groups;
    // A cut among many rows at the maximum would leave nothing above it, so it moves just below them.
    const Index through = std::min(steps_through(sorted, quantile(sorted, share)),
                                   steps_before(sorted, sorted[sorted.size() - 1]));
    if (through <= below) continue;
    below = through;
    cuts.push_back(sorted[through - 1]);
  }
  return to_vector(cuts);
}

std::vector<Rows> split_at(const Vector& values, const Vector& cuts) {
  std::vector<Rows> parts(cuts.size() + 1);
  for (int row = 0; row < values.size(); ++row) {
    if (!std::isnan(values[row])) parts[steps_before(cuts, values[row])].push_back(row);
  }
  return parts;
}

Grouping group_by(const Column& column, int groups, const Vector& cuts) {
  if (groups < 2 || groups > kMostGroups) throw Error("bad_parameter", "Ask for 2 to 12 groups.");
  const Vector present = present_values(column);
  if (present.size() == 0)
    throw Error("empty_column", "Column \"" + column.name + "\" has no values to group by.");
  if (column.is_category()) return group_categories(column);
  if (cuts.size() > 0) return group_ranges(column.values, checked_cuts(cuts));
  if (const Vector values = few_distinct_values(present); values.size() > 0) {
    return {distinct_texts(values), split_at(column.values, values.head(values.size() - 1))};
  }
  return group_ranges(column.values, quantile_cuts(present, groups));
}

}  // namespace survsvm
