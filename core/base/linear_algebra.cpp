#include "core/base/linear_algebra.hpp"

#include <Eigen/Cholesky>
#include <Eigen/LU>

namespace survsvm {

Vector times(const MatrixView& a, const VectorView& v) { return a * v; }

Vector transposed_times(const MatrixView& a, const VectorView& v) { return a.transpose() * v; }

Vector symmetric_times(const MatrixView& a, const VectorView& v) {
  return a.selfadjointView<Eigen::Lower>() * v;
}

Matrix product(const MatrixView& a, const MatrixView& b) { return a * b; }

void add_column_products(const MatrixView& a, double weight, Matrix& sum) {
  if (a.size() > 0) sum.selfadjointView<Eigen::Lower>().rankUpdate(a.transpose(), weight);
}

void add_row_products(const MatrixView& a, double weight, Matrix& sum) {
  if (a.size() > 0) sum.selfadjointView<Eigen::Lower>().rankUpdate(a, weight);
}

void symmetrise(Matrix& a) { a.triangularView<Eigen::StrictlyUpper>() = a.transpose(); }

bool cholesky_in_place(Matrix& a) {
  return Eigen::LLT<Eigen::Ref<Matrix>>(a).info() == Eigen::Success && a.diagonal().allFinite();
}

Vector cholesky_solve(const Matrix& l, Vector b) {
  return back_substitute(l, forward_substitute(l, std::move(b)));
}

Vector forward_substitute(const Matrix& l, Vector b) {
  l.triangularView<Eigen::Lower>().solveInPlace(b);
  return b;
}

Vector back_substitute(const Matrix& l, Vector b) {
  l.transpose().triangularView<Eigen::Upper>().solveInPlace(b);
  return b;
}

Matrix cholesky_inverse(const Matrix& l) {
  Matrix root = Matrix::Identity(l.rows(), l.cols());
  divide_by_transposed(l, root);
  Matrix inverse = Matrix::Zero(l.rows(), l.cols());
  add_row_products(root, 1, inverse);
  symmetrise(inverse);
  return inverse;
}

void divide_by_transposed(const Matrix& l, Matrix& a) {
  if (a.size() > 0) l.transpose().triangularView<Eigen::Upper>().solveInPlace<Eigen::OnTheRight>(a);
}

Eigen::VectorXi lu_in_place(Matrix& a) {
  return Eigen::PartialPivLU<Eigen::Ref<Matrix>>(a).permutationP().indices();
}

Vector lu_solve(const Matrix& lu, const Eigen::VectorXi& moves, const Vector& b) {
  Vector x(b.size());
  x(moves) = b;
  lu.triangularView<Eigen::UnitLower>().solveInPlace(x);
  lu.triangularView<Eigen::Upper>().solveInPlace(x);
  return x;
}

}  // namespace survsvm
