// The linear functionals that a model constrains, and the inner products of their representers
// (docs/methods.md, "Functionals"). We call each functional an atom: first f at every centre, then the
// invariances, if any.
#pragma once

#include <optional>

#include "core/kernel/kernel_rows.hpp"

namespace survsvm {

enum class Invariance {
  /// The derivative of f in each feature: an atom per row and feature, ordered by row.
  gradient,
  /// The mean of f over a normal neighbourhood, minus f at its centre: an atom per row.
  averaging
};

/// For the Gaussian kernel only.
struct Invariances {
  Invariance kind = Invariance::gradient;
  /// The centres at which they are taken.
  Rows rows;
  /// The neighbourhood's standard deviation.
  double width = 0;

  bool operator==(const Invariances&) const = default;
  [[nodiscard]] Index atoms_per_row(Index features) const {
    return kind == Invariance::gradient ? features : 1;
  }
  /// The number of atoms in all, with these centres. Throws if that is more than any fit could hold.
  [[nodiscard]] Index atoms_with(const Matrix& centres) const;
};

struct Functionals {
  Kernel kernel;
  Matrix centres;
  /// Clinical kernel: each column's training range, or 0 for a category.
  Vector ranges;
  Invariances invariances;

  [[nodiscard]] Index atoms() const { return invariances.atoms_with(centres); }
};

/// Computes columns of the Gram matrix of `functionals`, which must outlive it.
class GramColumns {
 public:
  explicit GramColumns(const Functionals& functionals);

  /// Every representer's value at a point.
  [[nodiscard]] Vector at(const PointView& point) const;
  [[nodiscard]] Vector column(Index atom) const;
  [[nodiscard]] Vector diagonal() const;

 private:
  [[nodiscard]] Vector derivative_column(Index row, Index feature) const;
  /// g_r(point, centre) for every centre: the kernel with r of its two arguments averaged.
  [[nodiscard]] Vector smoothed(int r, const PointView& point) const;
  [[nodiscard]] double smoothed_height(int r) const;

  const Functionals& functionals_;
  double variance_;
  std::vector<KernelRows<double>> rows_;
};

}  // namespace survsvm
