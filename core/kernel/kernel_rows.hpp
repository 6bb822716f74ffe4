#pragma once

#include <vector>

#include "core/base/types.hpp"
#include "core/kernel/kernel.hpp"

namespace survsvm {

using PointView = Eigen::Ref<const Eigen::RowVectorXd, 0, Eigen::InnerStride<>>;

/// Outputs of `KernelRows::fill` have room for a multiple of this many entries.
inline constexpr Index kRowPadding = 16;

/// The hot loop of every kernel fit: the Gaussian, polynomial or clinical kernel between one point and all
/// centres. The centres are stored in tiles of four SIMD vectors per feature, so a row is one sequential
/// read.
template <typename T>
class KernelRows {
 public:
  /// `ranges` is for the clinical kernel: each column's range, or 0 for a category.
  KernelRows(const Kernel& kernel, const Matrix& centres, const Vector& ranges);

  void fill(const PointView& point, T* out) const;
  /// The largest stored coordinate; for the Gaussian kernel, in about sigmas from the mean.
  [[nodiscard]] double reach() const { return reach_; }

 private:
  KernelType type_;
  int degree_;
  Index count_;
  Vector shift_;
  Vector scale_;
  std::vector<T> caps_;
  std::vector<T> tiles_;
  double reach_ = 0;
};

/// The lower triangle of the squared distances between rows, through one matrix product.
Matrix squared_distances(const Matrix& x);

/// The median distance between distinct rows, from at most 256 evenly spaced ones; 1 if all are equal.
double median_distance(const Matrix& x);

}  // namespace survsvm
