#pragma once

#include <cstdint>
#include <vector>

#include "core/kernel/space.hpp"

namespace survsvm {

/// The additive kernel x.z / (2 p) + mean_j exp(-(u_j(x) - u_j(z))^2 / 2), u_j being the standardised
/// mid-rank.
///
/// Each column's term is a function of one number, so it is a table over the column's knots, and a dozen
/// basis functions reproduce it. A product with the features is then one table look-up per cell, and they are
/// never stored. The knots are all distinct values where there are few enough, which is exact; otherwise they
/// are quantiles, with straight lines between them.
class AdditiveFeatures final : public FeatureSpace {
 public:
  explicit AdditiveFeatures(const Matrix& x);

  [[nodiscard]] Index atoms() const override { return places_.rows(); }
  [[nodiscard]] Index dimension() const override { return dimension_; }
  [[nodiscard]] Vector values(const Vector& w) const override;
  [[nodiscard]] Vector represent(const Vector& coefficients) const override;
  [[nodiscard]] Matrix gram() const override;
  [[nodiscard]] ScoreFunction function(const Vector& w) const override;
  [[nodiscard]] double product_work() const override { return 1.5 * static_cast<double>(places_.size()); }
  void features(const Rows& atoms, Eigen::Ref<Matrix> out) const override;

 private:
  /// One column. Its features are the value itself, then the basis functions.
  struct Table {
    Vector knots;
    int basis;
    Index first_feature;
  };

  void add_column(const Eigen::Ref<const Vector>& x, Index most_knots, Vector& last_ranks);
  [[nodiscard]] ColumnCurve curve(const Table& table, const Vector& w) const;
  [[nodiscard]] Index width(const Table& table) const { return 1 + bases_[table.basis].cols(); }
  void column_features(Index column, const Rows& atoms, Eigen::Ref<Matrix> out) const;

  std::vector<Table> tables_;
  /// Values at the knots, a column per function. Columns without ties have the same ranks and share one.
  std::vector<Matrix> bases_;
  /// Each cell's place among its column's knots, in fixed point.
  Eigen::Matrix<std::uint32_t, Eigen::Dynamic, Eigen::Dynamic> places_;
  Index dimension_ = 0;
  double linear_scale_;
};

}  // namespace survsvm
