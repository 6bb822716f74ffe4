#include "core/kernel/dense_features.hpp"

#include <cmath>
#include <utility>

#include "core/base/linear_algebra.hpp"

namespace survsvm {

DenseFeatures::DenseFeatures(const Matrix& x)
    : features_(x), maker_([](const Vector& w) { return WeightedSum{0, w}; }) {}

DenseFeatures::DenseFeatures(Matrix features, FunctionMaker maker)
    : owned_(std::move(features)), features_(owned_), maker_(std::move(maker)) {}

Vector DenseFeatures::values(const Vector& w) const { return times(features_, w); }

Vector DenseFeatures::represent(const Vector& coefficients) const {
  return transposed_times(features_, coefficients);
}

Matrix DenseFeatures::gram() const {
  Matrix result = Matrix::Zero(atoms(), atoms());
  add_row_products(features_, 1, result);
  symmetrise(result);
  return result;
}

void DenseFeatures::features(const Rows& atoms, Eigen::Ref<Matrix> out) const {
  for (Index j = 0; j < dimension(); ++j) {
    const double* const from = features_.col(j).data();
    double* to = out.col(j).data();
    for (const int atom : atoms) *to++ = from[atom];
  }
}

double monomial_count(Index features, int degree) {
  double count = 1;
  for (int k = 1; k <= degree; ++k) count = count * static_cast<double>(features + k) / k;
  return count;
}

// By the multinomial theorem, the product with exponents e_j and total degree d has the squared scale
// degree! / ((degree - d)! prod e_j!). Each product is an earlier one times its last or a later feature.
Matrix monomials(const Matrix& x, int degree) {
  struct Product {
    int degree;
    Index last_feature;
    int last_exponent;
  };
  Matrix result(x.rows(), static_cast<Index>(monomial_count(x.cols(), degree)));
  result.col(0).setOnes();
  std::vector<Product> products{{0, 0, 0}};
  for (Index from = 0; products[from].degree < degree; ++from) {
    const Product parent = products[from];
    for (Index j = parent.last_feature; j < x.cols(); ++j) {
      const int exponent = j == parent.last_feature ? parent.last_exponent + 1 : 1;
      const double scale = std::sqrt(static_cast<double>(degree - parent.degree) / exponent);
      result.col(std::ssize(products)) = scale * result.col(from).cwiseProduct(x.col(j));
      products.push_back({parent.degree + 1, j, exponent});
    }
  }
  return result;
}

}  // namespace survsvm
