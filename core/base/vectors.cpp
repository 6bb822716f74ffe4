#include "core/base/vectors.hpp"

#include <cmath>
#include <cstdint>
#include <numeric>
#include <utility>

namespace survsvm {

Rows all_rows(Index count) {
  Rows rows(count);
  std::iota(rows.begin(), rows.end(), 0);
  return rows;
}

Rows evenly_spaced(Index size, Index count) {
  Rows rows = all_rows(std::min(size, count));
  if (size > count && count > 1) {
    for (int& row : rows) row = static_cast<int>(std::int64_t{row} * (size - 1) / (count - 1));
  }
  return rows;
}

Vector gather(const Eigen::Ref<const Vector>& values, const Rows& positions) {
  Vector chosen(positions.size());
  std::ranges::transform(positions, chosen.data(), [&](int position) { return values[position]; });
  return chosen;
}

Rows gather(const Rows& values, const Rows& positions) {
  Rows chosen(positions.size());
  std::ranges::transform(positions, chosen.begin(), [&](int position) { return values[position]; });
  return chosen;
}

Vector without_missing(Vector values) {
  return values_where(std::move(values), [](double value) { return !std::isnan(value); });
}

Vector to_vector(const std::vector<double>& values) {
  return Eigen::Map<const Vector>(values.data(), std::ssize(values));
}

Vector to_vector(const std::vector<int>& values) {
  return Eigen::Map<const Eigen::VectorXi>(values.data(), std::ssize(values)).cast<double>();
}

}  // namespace survsvm
