#pragma once

#include <memory>
#include <optional>

#include "core/kernel/dense_features.hpp"

namespace survsvm {

/// The span of the atoms' representers: an element is their coefficients, and its values are the Gram matrix
/// times it. The matrix is computed when first needed: column by column in single precision for SMO, whole
/// and in double precision for Newton's method.
class GramSpace final : public Space {
 public:
  /// `gram` may be given if it is known already.
  explicit GramSpace(Functionals functionals, Matrix gram = {});
  GramSpace(Matrix gram, FunctionMaker maker);

  [[nodiscard]] Index atoms() const override { return diagonal_.size(); }
  [[nodiscard]] Index dimension() const override { return atoms(); }
  [[nodiscard]] Vector values(const Vector& w) const override;
  [[nodiscard]] Vector represent(const Vector& coefficients) const override { return coefficients; }
  [[nodiscard]] double inner(const Vector& a, const Vector& /*b*/, const Vector& b_values) const override {
    return a.dot(b_values);
  }
  [[nodiscard]] double squared_norm_bound(const Vector& w) const override;

  [[nodiscard]] ScoreFunction function(const Vector& w) const override { return maker_(w); }
  [[nodiscard]] Matrix evaluator(const Matrix& x) const override;
  [[nodiscard]] double product_work() const override { return 0.3 * std::pow(atoms(), 2); }

  [[nodiscard]] const Vector& diagonal() const { return diagonal_; }
  const Matrix& matrix() const;  // NOLINT(modernize-use-nodiscard): also called to compute it
  /// A column in single precision, padded to a multiple of `kRowPadding`. It lives as long as this.
  [[nodiscard]] const float* rounded_column(Index atom) const;

 private:
  Functionals functionals_;
  std::optional<GramColumns> columns_;
  Vector diagonal_;
  FunctionMaker maker_;
  mutable Matrix matrix_;
  mutable std::optional<KernelRows<float>> single_rows_;
  mutable std::vector<Eigen::VectorXf> rounded_;
};

/// The sum of the representers with these coefficients, less the centres that take no part in it.
KernelExpansion expansion(const Functionals& functionals, const Vector& coefficients);

}  // namespace survsvm
