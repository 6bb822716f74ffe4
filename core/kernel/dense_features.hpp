#pragma once

#include <functional>
#include <memory>

#include "core/kernel/space.hpp"

namespace survsvm {

/// Turns an element of a space into the function that is saved.
using FunctionMaker = std::function<ScoreFunction(const Vector& w)>;

/// Features held as a matrix, a row per atom.
class DenseFeatures final : public FeatureSpace {
 public:
  /// The linear kernel. `x` must outlive this.
  explicit DenseFeatures(const Matrix& x);
  DenseFeatures(Matrix features, FunctionMaker maker);

  [[nodiscard]] Index atoms() const override { return features_.rows(); }
  [[nodiscard]] Index dimension() const override { return features_.cols(); }
  [[nodiscard]] Vector values(const Vector& w) const override;
  [[nodiscard]] Vector represent(const Vector& coefficients) const override;
  [[nodiscard]] Matrix gram() const override;
  [[nodiscard]] ScoreFunction function(const Vector& w) const override { return maker_(w); }
  [[nodiscard]] double product_work() const override { return 0.4 * static_cast<double>(features_.size()); }
  void features(const Rows& atoms, Eigen::Ref<Matrix> out) const override;

 private:
  Matrix owned_;
  const Matrix& features_;
  FunctionMaker maker_;
};

/// How many products of at most `degree` of the features there are, the empty one included.
double monomial_count(Index features, int degree);

/// Those products, scaled so that their inner product is (1 + x.z)^degree.
Matrix monomials(const Matrix& x, int degree);

}  // namespace survsvm
