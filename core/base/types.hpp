#pragma once

#include <Eigen/Core>
#include <limits>
#include <vector>

namespace survsvm {

using Index = Eigen::Index;
using Vector = Eigen::VectorXd;
using Matrix = Eigen::MatrixXd;

/// Row numbers, from 0.
using Rows = std::vector<int>;

inline constexpr double kInfinity = std::numeric_limits<double>::infinity();
/// A missing cell.
inline constexpr double kMissing = std::numeric_limits<double>::quiet_NaN();

}  // namespace survsvm
