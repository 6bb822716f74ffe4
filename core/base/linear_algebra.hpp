// Eigen's large kernels, compiled once. Call these rather than instantiate another product or
// decomposition: each costs seconds of build time and tens of kilobytes of download.
#pragma once

#include "core/base/types.hpp"

namespace survsvm {

using MatrixView = Eigen::Ref<const Matrix>;
using VectorView = Eigen::Ref<const Vector>;

/// A v.
Vector times(const MatrixView& a, const VectorView& v);
/// A' v.
Vector transposed_times(const MatrixView& a, const VectorView& v);
/// A v, reading only the lower triangle of a symmetric A.
Vector symmetric_times(const MatrixView& a, const VectorView& v);
/// A B.
Matrix product(const MatrixView& a, const MatrixView& b);

/// Adds weight A'A to the lower triangle of `sum`.
void add_column_products(const MatrixView& a, double weight, Matrix& sum);
/// Adds weight A A' to the lower triangle of `sum`.
void add_row_products(const MatrixView& a, double weight, Matrix& sum);
/// Copies the lower triangle onto the upper.
void symmetrise(Matrix& a);

/// Overwrites the lower triangle of A with L, where A = L L'. False if A is not positive definite.
[[nodiscard]] bool cholesky_in_place(Matrix& a);
/// Solves L L' x = b.
Vector cholesky_solve(const Matrix& l, Vector b);
/// Solves L x = b.
Vector forward_substitute(const Matrix& l, Vector b);
/// Solves L' x = b.
Vector back_substitute(const Matrix& l, Vector b);
/// The inverse of L L'.
Matrix cholesky_inverse(const Matrix& l);
/// Replaces A with A inverse(L').
void divide_by_transposed(const Matrix& l, Matrix& a);

/// Overwrites a square A with its LU factors, and returns the row that each row moved to.
Eigen::VectorXi lu_in_place(Matrix& a);
/// Solves A x = b from those factors.
Vector lu_solve(const Matrix& lu, const Eigen::VectorXi& moves, const Vector& b);

}  // namespace survsvm
