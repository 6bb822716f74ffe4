#include "core/kernel/low_rank.hpp"

#include <cmath>
#include <utility>

#include "core/base/linear_algebra.hpp"
#include "core/base/vectors.hpp"

namespace survsvm {

PartialCholesky partial_cholesky(Vector diagonal, const std::function<Vector(Index)>& column,
                                 double tolerance, Index most) {
  const double floor = tolerance * diagonal.maxCoeff();
  PartialCholesky result{Matrix(diagonal.size(), std::min(most, diagonal.size())), {}};
  Matrix& factor = result.factor;
  Index rank = 0;
  for (Index pivot = 0; rank < factor.cols() && diagonal.maxCoeff(&pivot) > floor; ++rank) {
    const Vector explained = times(factor.leftCols(rank), factor.row(pivot).head(rank).transpose());
    factor.col(rank) = (column(pivot) - explained) / std::sqrt(diagonal[pivot]);
    diagonal -= factor.col(rank).cwiseAbs2();
    diagonal[pivot] = 0;
    result.pivots.push_back(static_cast<int>(pivot));
  }
  factor.conservativeResize(Eigen::NoChange, rank);
  return result;
}

// With L L' the landmarks' Gram matrix, the features are K(atoms, landmarks) inverse(L'), and the weights w
// stand for the coefficients inverse(L') w on the landmarks.
std::unique_ptr<DenseFeatures> low_rank_features(const Functionals& functionals, Index candidates,
                                                 Index rank) {
  const auto all = Eigen::placeholders::all;
  const Rows sample = evenly_spaced(functionals.centres.rows(), candidates);
  Functionals landmarks{functionals.kernel, functionals.centres(sample, all), functionals.ranges, {}};
  const GramColumns among(landmarks);
  auto [features, pivots] =
      partial_cholesky(among.diagonal(), [&](Index atom) { return among.column(atom); }, 1e-13, rank);
  Matrix root = features(pivots, all);
  if (features.rows() < functionals.atoms()) {
    const GramColumns columns(functionals);
    features.resize(functionals.atoms(), root.cols());
    for (Index k = 0; k < root.cols(); ++k) features.col(k) = columns.column(sample[pivots[k]]);
    divide_by_transposed(root, features);
  }
  landmarks.centres = landmarks.centres(pivots, all).eval();
  return std::make_unique<DenseFeatures>(
      std::move(features), [landmarks = std::move(landmarks), root = std::move(root)](const Vector& w) {
        return KernelExpansion{landmarks, back_substitute(root, w)};
      });
}

}  // namespace survsvm
