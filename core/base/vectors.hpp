// Picking rows and values, and converting between Eigen's vectors and the standard library's.
#pragma once

#include <algorithm>

#include "core/base/types.hpp"

namespace survsvm {

/// 0, ..., count - 1.
Rows all_rows(Index count);

/// `count` of `size` rows, evenly spaced from the first to the last; all of them if there are no more.
Rows evenly_spaced(Index size, Index count);

/// The values at these positions.
Vector gather(const Eigen::Ref<const Vector>& values, const Rows& positions);
Rows gather(const Rows& values, const Rows& positions);

/// The values that pass a test, in order.
Vector values_where(Vector values, const auto& passes) {
  const double* const end = std::remove_if(values.data(), values.data() + values.size(),
                                           [&](double value) { return !passes(value); });
  values.conservativeResize(end - values.data());
  return values;
}

Vector without_missing(Vector values);

Vector to_vector(const std::vector<double>& values);
Vector to_vector(const std::vector<int>& values);

}  // namespace survsvm
