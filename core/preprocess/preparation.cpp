#include "core/preprocess/preparation.hpp"

#include <algorithm>
#include <utility>

#include "core/base/linear_algebra.hpp"
#include "core/base/order.hpp"
#include "core/base/vectors.hpp"

namespace survsvm {
namespace {

PreparedColumn learn_number(int source, const Vector& values) {
  Vector present = without_missing(values);
  const double range = present.size() > 0 ? present.maxCoeff() - present.minCoeff() : 0;
  if (range == 0) return {};
  const double median = quantile(std::move(present), 0.5);
  // Relative to the median and the range, the squares neither overflow nor cancel.
  const Vector offsets = values.array().isNaN().select(0, (values.array() - median) / range);
  const double mean = offsets.mean();
  const double deviation = std::sqrt((offsets.array() - mean).square().mean());
  return {source, median, {}, {{-1, median + mean * range, deviation * range}}};
}

PreparedColumn learn_category(int source, const Vector& values, int levels, Coding coding) {
  std::vector<Index> counts(levels);
  Index missing = 0;
  for (const double code : values) ++(code < levels ? counts[static_cast<int>(code)] : missing);
  const auto commonest = std::ranges::max_element(counts);
  *commonest += missing;
  PreparedColumn column{source, static_cast<double>(commonest - counts.begin()), {}, {}};
  for (int level = 0; level < levels; ++level) {
    if (counts[level] == 0) continue;
    const double share = static_cast<double>(counts[level]) / static_cast<double>(values.size());
    if (!column.seen.empty()) column.features.push_back({level, share, std::sqrt(share * (1 - share))});
    column.seen.push_back(level);
  }
  if (coding == Coding::codes && !column.features.empty()) column.features = {Feature{}};
  return column;
}

}  // namespace

Preparation learn_preparation(const Table& table, const Rows& rows, const std::vector<int>& columns,
                              Coding coding) {
  Preparation preparation;
  for (const int source : columns) {
    const Vector values = table.values(source, rows);
    const auto levels = static_cast<int>(table.levels[source].size());
    PreparedColumn column =
        levels > 0 ? learn_category(source, values, levels, coding) : learn_number(source, values);
    if (!column.features.empty()) preparation.push_back(std::move(column));
  }
  return preparation;
}

Index feature_count(const Preparation& preparation) {
  Index count = 0;
  for (const PreparedColumn& column : preparation) count += std::ssize(column.features);
  return count;
}

std::vector<std::string> feature_names(const Preparation& preparation, const Table& table) {
  std::vector<std::string> names;
  for (const PreparedColumn& column : preparation) {
    const std::vector<std::string>& levels = table.levels[column.source];
    for (const Feature& feature : column.features) {
      names.push_back(table.names[column.source]);
      if (feature.level >= 0)
        names.back() += ": " + levels[feature.level] + " vs " + levels[column.seen.front()];
    }
  }
  return names;
}

Matrix coded_features(const Preparation& preparation, const Table& table, const Rows& rows) {
  Matrix x(rows.size(), feature_count(preparation));
  Index next = 0;
  for (const PreparedColumn& column : preparation) {
    Vector values = table.values(column.source, rows);
    for (double& value : values) {
      const bool unseen =
          !column.seen.empty() && !std::binary_search(column.seen.begin(), column.seen.end(), value);
      if (std::isnan(value) || unseen) value = column.typical;
    }
    for (const Feature& feature : column.features) {
      if (feature.level < 0) {
        x.col(next++) = values;
      } else {
        x.col(next++) = (values.array() == feature.level).cast<double>();
      }
    }
  }
  return x;
}

Matrix standard_features(const Preparation& preparation, const Table& table, const Rows& rows) {
  constexpr double kSteps = 0x1p26;
  Matrix x = coded_features(preparation, table, rows);
  Index next = 0;
  for (const PreparedColumn& column : preparation) {
    for (const Feature& feature : column.features) {
      auto values = x.col(next++).array();
      // Adding zero makes -0 and +0 the same bits.
      values = ((values - feature.centre) / feature.scale * kSteps).rint() * (1 / kSteps) + 0.0;
    }
  }
  return x;
}

TrainingSet training_set(const Preparation& preparation, const Table& table, const Rows& rows,
                         Outcome outcome) {
  TrainingSet data{
      standard_features(preparation, table, rows), std::move(outcome), {}, feature_names(preparation, table)};
  int next = 0;
  for (const PreparedColumn& column : preparation) {
    if (!column.seen.empty() && column.features.front().level < 0) data.categories.push_back(next);
    next += static_cast<int>(column.features.size());
  }
  return data;
}

// Gaussian elimination on the correlation matrix: each pivot is the share of a feature's variance that the
// features kept before it leave unexplained.
std::vector<std::string> drop_aliased(Preparation& preparation, const Table& table, const Rows& rows) {
  constexpr double kLeastShare = 1e-9;
  const std::vector<std::string> names = feature_names(preparation, table);
  const Index count = std::ssize(names);
  Matrix correlation = Matrix::Zero(count, count);
  add_column_products(standard_features(preparation, table, rows), 1 / static_cast<double>(rows.size()),
                      correlation);
  std::vector<std::string> dropped;
  Index j = 0;
  for (PreparedColumn& column : preparation) {
    for (const Feature& feature : std::exchange(column.features, {})) {
      const double pivot = correlation(j, j);
      if (pivot < kLeastShare) {
        dropped.push_back(names[j++]);
        continue;
      }
      column.features.push_back(feature);
      for (Index k = j + 1; k < count; ++k) {
        correlation.col(k).tail(count - k) -= correlation(k, j) / pivot * correlation.col(j).tail(count - k);
      }
      ++j;
    }
  }
  std::erase_if(preparation, [](const PreparedColumn& column) { return column.features.empty(); });
  return dropped;
}

}  // namespace survsvm
