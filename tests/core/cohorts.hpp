// Small seeded cohorts for the tests of the analysis.
#pragma once

#include "core/base/random.hpp"
#include "core/base/vectors.hpp"
#include "core/preprocess/row_order.hpp"

namespace survsvm {

inline Table table_of(const std::vector<std::vector<double>>& columns) {
  Table table{std::ssize(columns[0]), Vector(columns.size() * columns[0].size()), {}, {}};
  for (const std::vector<double>& values : columns) {
    table.column(table.width()) = to_vector(values);
    table.names.push_back("x" + std::to_string(table.width()));
    table.levels.emplace_back();
  }
  return table;
}

/// Normal columns, of which the first raises the hazard and has gaps, and the last is cut into three
/// categories. Times are tied, and about a quarter are censored.
inline Dataset random_cohort(int rows, int width, std::uint64_t seed) {
  Random random(seed);
  std::vector<std::vector<double>> columns(width, std::vector<double>(rows));
  Vector time(rows);
  Vector event(rows);
  for (int row = 0; row < rows; ++row) {
    for (std::vector<double>& column : columns) column[row] = random.normal();
    columns.back()[row] = static_cast<double>(random.below(3));
    time[row] = std::ceil(-20 * std::log(random.uniform()) * std::exp(-1.5 * columns[0][row]));
    event[row] = random.uniform() < 0.75 ? 1 : 0;
    if (random.uniform() < 0.1) columns[0][row] = kMissing;
  }
  Dataset data{table_of(columns), Outcome::from_times(time, event)};
  data.table.levels.back() = {"a", "b", "c"};
  return data;
}

inline Rows every_row(const Dataset& data) { return canonical_order(data, all_rows(data.table.rows)); }

inline Dataset rows_of(const Dataset& data, const Rows& rows) {
  return {data.table.subset(rows, all_rows(data.table.width())), data.outcome.subset(rows)};
}

}  // namespace survsvm
