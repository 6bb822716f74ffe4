#include "core/kernel/gram_space.hpp"

#include <utility>

#include "core/base/linear_algebra.hpp"
#include "core/base/simd.hpp"

namespace survsvm {

GramSpace::GramSpace(Functionals functionals, Matrix gram)
    : functionals_(std::move(functionals)),
      columns_(functionals_),
      diagonal_(columns_->diagonal()),
      maker_([this](const Vector& w) { return expansion(functionals_, w); }),
      matrix_(std::move(gram)),
      rounded_(atoms()) {
  if (matrix_.size() > 0 || !functionals_.invariances.rows.empty()) return;
  single_rows_.emplace(functionals_.kernel, functionals_.centres, functionals_.ranges);
  // Rounding the coordinates of far-out rows would blur the distances between them.
  if (functionals_.kernel.type == KernelType::gaussian && single_rows_->reach() > 32) single_rows_.reset();
}

GramSpace::GramSpace(Matrix gram, FunctionMaker maker)
    : diagonal_(gram.diagonal()), maker_(std::move(maker)), matrix_(std::move(gram)), rounded_(atoms()) {}

const Matrix& GramSpace::matrix() const {
  if (matrix_.size() == 0 && columns_) {
    matrix_.resize(atoms(), atoms());
    for (Index atom = 0; atom < atoms(); ++atom) matrix_.col(atom) = columns_->column(atom);
  }
  return matrix_;
}

Vector GramSpace::values(const Vector& w) const {
  if (matrix_.size() > 0 || !columns_) return symmetric_times(matrix_, w);
  Vector result = Vector::Zero(atoms());
  for (Index atom = 0; atom < atoms(); ++atom) {
    if (w[atom] != 0) result += w[atom] * columns_->column(atom);
  }
  return result;
}

Matrix GramSpace::evaluator(const Matrix& x) const {
  constexpr double kMostEntries = 1e7;
  if (!columns_ || static_cast<double>(atoms()) * x.rows() > kMostEntries) return {};
  Matrix result(atoms(), x.rows());
  for (Index i = 0; i < x.rows(); ++i) result.col(i) = columns_->at(x.row(i));
  return result;
}

double GramSpace::squared_norm_bound(const Vector& w) const {
  const double rounding = 4 * std::numeric_limits<double>::epsilon() * w.cwiseAbs2().dot(diagonal_);
  return std::abs(w.dot(values(w))) + rounding;
}

const float* GramSpace::rounded_column(Index atom) const {
  Eigen::VectorXf& column = rounded_[atom];
  if (column.size() > 0) return column.data();
  column.resize(round_up(atoms(), kRowPadding));
  if (single_rows_) {
    single_rows_->fill(functionals_.centres.row(atom), column.data());
    return column.data();
  }
  column.tail(kRowPadding).setZero();
  column.head(atoms()) =
      (columns_ && matrix_.size() == 0 ? columns_->column(atom) : matrix_.col(atom)).cast<float>();
  return column.data();
}

KernelExpansion expansion(const Functionals& functionals, const Vector& coefficients) {
  const auto& [kernel, centres, ranges, invariances] = functionals;
  const Index per_row = invariances.atoms_per_row(centres.cols());
  std::vector<bool> has_invariance(centres.rows());
  for (const int row : invariances.rows) has_invariance[row] = true;
  Rows kept;
  Rows position(centres.rows());
  for (int row = 0; row < centres.rows(); ++row) {
    position[row] = static_cast<int>(kept.size());
    if (coefficients[row] != 0 || has_invariance[row]) kept.push_back(row);
  }
  KernelExpansion result{{kernel, centres(kept, Eigen::placeholders::all), ranges, invariances}, {}};
  for (int& row : result.functionals.invariances.rows) row = position[row];
  result.coefficients.resize(result.functionals.atoms());
  result.coefficients << coefficients(kept), coefficients.tail(std::ssize(invariances.rows) * per_row);
  return result;
}

}  // namespace survsvm
