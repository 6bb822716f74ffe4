#include "core/preprocess/row_order.hpp"

#include <algorithm>
#include <tuple>

#include "core/base/order.hpp"
#include "core/base/vectors.hpp"

namespace survsvm {
namespace {

auto outcome_key(const Outcome& outcome, int row) {
  return std::tuple(outcome.lower[row], outcome.upper[row], outcome.competing_cause(row));
}

/// Negative if row a comes first. Missing cells come last.
int compare_cells(const Table& table, int a, int b) {
  for (int source = 0; source < table.width(); ++source) {
    const double first = table.column(source)[a];
    const double second = table.column(source)[b];
    if (first < second || (std::isnan(second) && !std::isnan(first))) return -1;
    if (second < first || (std::isnan(first) && !std::isnan(second))) return 1;
  }
  return 0;
}

/// The pairs within the runs of neighbours that are the same.
template <typename Same>
double pairs_in_runs(const Rows& order, const Same& same) {
  double pairs = 0;
  double run = 0;
  for (std::size_t i = 1; i < order.size(); ++i) {
    run = same(order[i - 1], order[i]) ? run + 1 : 0;
    pairs += run;
  }
  return pairs;
}

}  // namespace

Rows canonical_order(const Dataset& data, const Rows& rows) {
  const Vector& lower = data.outcome.lower;
  Rows order = gather(rows, ascending_order(gather(lower, rows)));
  for (auto first = order.begin(); first != order.end();) {
    const auto last = std::find_if(first, order.end(), [&](int row) { return lower[row] != lower[*first]; });
    std::sort(first, last, [&](int a, int b) {
      const auto key = outcome_key(data.outcome, a);
      const auto other = outcome_key(data.outcome, b);
      return key != other ? key < other : compare_cells(data.table, a, b) < 0;
    });
    first = last;
  }
  return order;
}

Rows patient_numbers(const Dataset& data, const Rows& order) {
  const auto same_outcome = [&](int a, int b) {
    return outcome_key(data.outcome, a) == outcome_key(data.outcome, b);
  };
  const auto same_cells = [&](int a, int b) { return compare_cells(data.table, a, b) == 0; };
  const auto same_row = [&](int a, int b) { return same_outcome(a, b) && same_cells(a, b); };
  Rows numbers = all_rows(std::ssize(order));
  const double copies = pairs_in_runs(order, same_row);
  if (copies == 0) return numbers;

  // Pairs with one outcome would share their cells by chance about as often as the other pairs do.
  Rows by_cells = order;
  std::ranges::sort(by_cells, [&](int a, int b) { return compare_cells(data.table, a, b) < 0; });
  const auto rows = static_cast<double>(order.size());
  const double tied = pairs_in_runs(order, same_outcome);
  const double by_chance =
      tied * (pairs_in_runs(by_cells, same_cells) - copies) / (rows * (rows - 1) / 2 - tied);
  constexpr double kExcess = 10;
  if (!(copies > kExcess * by_chance)) return numbers;
  for (std::size_t i = 1; i < order.size(); ++i) {
    numbers[i] = numbers[i - 1] + (same_row(order[i - 1], order[i]) ? 0 : 1);
  }
  return numbers;
}

}  // namespace survsvm
