#pragma once

#include "core/base/types.hpp"

namespace survsvm {

/// The rows by ascending value; equal values keep their order. No value may be NaN. Linear time.
Rows ascending_order(const Eigen::Ref<const Vector>& values);

/// Interpolates between order statistics, as R's default quantile does. `values` is not empty and has no NaN.
double quantile(Vector values, double probability);

}  // namespace survsvm
