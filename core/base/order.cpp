#include "core/base/order.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <cstdint>
#include <numeric>

#include "core/base/vectors.hpp"

namespace survsvm {
namespace {

struct KeyedRow {
  std::uint32_t key;
  int row;
};

/// A stable radix sort, in three passes of 11 bits.
void sort_by_key(std::vector<KeyedRow>& items) {
  constexpr unsigned kBits = 11;
  constexpr unsigned kMask = (1U << kBits) - 1;
  std::array<std::array<int, kMask + 1>, 3> starts{};
  for (const KeyedRow& item : items) {
    for (unsigned pass = 0; pass < 3; ++pass) ++starts[pass][(item.key >> (pass * kBits)) & kMask];
  }
  std::vector<KeyedRow> sorted(items.size());
  for (unsigned pass = 0; pass < 3; ++pass) {
    std::exclusive_scan(starts[pass].begin(), starts[pass].end(), starts[pass].begin(), 0);
    for (const KeyedRow& item : items) sorted[starts[pass][(item.key >> (pass * kBits)) & kMask]++] = item;
    items.swap(sorted);
  }
}

/// An integer that never falls as the value rises. Adding zero makes -0 and +0 one key.
std::uint32_t coarse_key(double value) {
  const auto bits = std::bit_cast<std::uint32_t>(static_cast<float>(value) + 0.0F);
  return (bits >> 31U) != 0 ? ~bits : bits | (1U << 31U);
}

}  // namespace

// Sorts on the values rounded to single precision, then settles the short runs that rounding made equal.
Rows ascending_order(const Eigen::Ref<const Vector>& values) {
  const auto precedes = [&](int a, int b) {
    return values[a] < values[b] || (values[a] == values[b] && a < b);
  };
  Rows order = all_rows(values.size());
  if (values.size() < 128) {
    std::ranges::sort(order, precedes);
    return order;
  }
  std::vector<KeyedRow> items(order.size());
  for (const int row : order) items[row] = {coarse_key(values[row]), row};
  sort_by_key(items);
  std::ranges::transform(items, order.begin(), &KeyedRow::row);
  for (std::size_t first = 0, last = 1; first < items.size(); first = last++) {
    while (last < items.size() && items[last].key == items[first].key) ++last;
    const auto begin = order.begin() + first;
    const auto end = order.begin() + last;
    if (last > first + 1 && !std::is_sorted(begin, end, precedes)) std::sort(begin, end, precedes);
  }
  return order;
}

double quantile(Vector values, double probability) {
  assert(values.size() > 0);
  const double position = probability * static_cast<double>(values.size() - 1);
  const auto below = static_cast<Index>(position);
  double* const begin = values.data();
  std::nth_element(begin, begin + below, begin + values.size());
  const double fraction = position - static_cast<double>(below);
  if (fraction == 0) return values[below];
  const double above = values.tail(values.size() - below - 1).minCoeff();
  return above == values[below] ? above : (1 - fraction) * values[below] + fraction * above;
}

}  // namespace survsvm
