#include "core/solver/newton_system.hpp"

#include <cmath>
#include <utility>

#include "core/base/error.hpp"
#include "core/base/linear_algebra.hpp"
#include "core/base/vectors.hpp"
#include "core/kernel/gram_space.hpp"

namespace survsvm {
namespace {

constexpr double kFlopsPerNanosecond = 12;

/// The matrix is positive definite, but rounding can hide that. Raising its diagonal a little changes only
/// the direction of a step, never the problem or its certificate.
Matrix cholesky_despite_rounding(const Matrix& lower) {
  for (const double raise : {1e-15, 1e-12, 1e-9, 1e-6, 1e-3}) {
    Matrix factor = lower;
    factor.diagonal() *= 1 + raise;
    if (cholesky_in_place(factor)) return factor;
  }
  throw overflow_error();
}

class FeatureSystem final : public NewtonSystem {
 public:
  FeatureSystem(const FeatureSpace& space, const std::vector<Edge>& edges, const Matrix& offsets,
                const Matrix& own)
      : dimension_(space.dimension()) {
    constexpr Index kEdgesAtOnce = 512;
    Matrix hessian = Matrix::Identity(dimension_ + offsets.cols(), dimension_ + offsets.cols());
    hessian.bottomRightCorner(own.rows(), own.cols()) = own;
    Matrix block;
    Matrix subtracted;
    for (Index first = 0; first < std::ssize(edges); first += kEdgesAtOnce) {
      const Index count = std::min(kEdgesAtOnce, std::ssize(edges) - first);
      block.resize(count, hessian.cols());
      Rows plus(count);
      Rows minus;
      Rows with_minus;
      Vector roots(count);
      for (int k = 0; k < count; ++k) {
        const auto& [u, weight] = edges[first + k];
        plus[k] = u.plus;
        roots[k] = std::sqrt(weight);
        for (Index j = 0; j < offsets.cols(); ++j) block(k, dimension_ + j) = u.of(offsets.col(j));
        if (u.minus < 0) continue;
        minus.push_back(u.minus);
        with_minus.push_back(k);
      }
      space.features(plus, block.leftCols(dimension_));
      if (!minus.empty()) {
        subtracted.resize(std::ssize(minus), dimension_);
        space.features(minus, subtracted);
        block(with_minus, Eigen::seqN(0, dimension_)) -= subtracted;
      }
      block.array().colwise() *= roots.array();
      add_column_products(block, 1, hessian);
    }
    factor_ = cholesky_despite_rounding(hessian);
  }

  [[nodiscard]] NewtonStep solve(const Vector& gradient, const Vector& intercept_gradient) const override {
    Vector both(factor_.rows());
    both << gradient, intercept_gradient;
    both = cholesky_solve(factor_, std::move(both));
    return {both.head(dimension_), both.tail(intercept_gradient.size())};
  }

 private:
  Index dimension_;
  Matrix factor_;
};

// With a Gram matrix K, let H = L'W L be the edges' Hessian, S the offsets and Q = inverse(I + H K) H. The
// step for the gradient (g, h) is  g - Q (K g + S b),  where  (S'Q S + own) b = h - S'Q K g.  Two classes
// apply Q.

/// Q = L' inverse(R R') L, where R R' = L K L' + inverse(W) has a row per edge.
class EdgeSystem final : public NewtonSystem {
 public:
  EdgeSystem(const Matrix& gram, std::vector<Edge> edges, const Matrix& offsets, Matrix own)
      : gram_(gram), edges_(std::move(edges)), reduced_offsets_(offsets.cols(), std::ssize(edges_)) {
    const Index count = std::ssize(edges_);
    Matrix system(count, count);
    for (Index l = 0; l < count; ++l) {
      const Contrast other = edges_[l].u;
      const double* const plus = gram.col(other.plus).data();
      for (Index k = l; k < count; ++k) system(k, l) = edges_[k].u.of(plus);
      if (other.minus >= 0) {
        const double* const minus = gram.col(other.minus).data();
        for (Index k = l; k < count; ++k) system(k, l) -= edges_[k].u.of(minus);
      }
      system(l, l) = std::abs(system(l, l)) + 1 / edges_[l].weight;
      for (Index j = 0; j < offsets.cols(); ++j) reduced_offsets_(j, l) = other.of(offsets.col(j));
    }
    root_ = cholesky_despite_rounding(system);
    divide_by_transposed(root_, reduced_offsets_);
    add_row_products(reduced_offsets_, 1, own);
    intercept_root_ = cholesky_despite_rounding(own);
  }

  [[nodiscard]] NewtonStep solve(const Vector& gradient, const Vector& intercept_gradient) const override {
    const Vector scores = symmetric_times(gram_, gradient);
    Vector pulls(edges_.size());
    for (Index k = 0; k < pulls.size(); ++k) pulls[k] = edges_[k].u.of(scores);
    pulls = forward_substitute(root_, std::move(pulls));
    NewtonStep step{gradient,
                    cholesky_solve(intercept_root_, intercept_gradient - times(reduced_offsets_, pulls))};
    pulls = back_substitute(root_, pulls + transposed_times(reduced_offsets_, step.intercepts));
    for (Index k = 0; k < pulls.size(); ++k) edges_[k].u.add_to(step.w, -pulls[k]);
    return step;
  }

 private:
  const Matrix& gram_;
  std::vector<Edge> edges_;
  /// The transpose of inverse(R) L S.
  Matrix reduced_offsets_;
  Matrix root_;
  Matrix intercept_root_;
};

/// Factors I + H K on the atoms that the edges touch, for when there are more edges than those.
class AtomSystem final : public NewtonSystem {
 public:
  AtomSystem(const Matrix& gram, std::vector<Edge> edges, Rows touched, const Matrix& offsets, Matrix own)
      : gram_(gram),
        edges_(std::move(edges)),
        touched_(std::move(touched)),
        offsets_(offsets),
        pulled_offsets_(offsets) {
    Rows position(gram.rows());
    for (int k = 0; k < std::ssize(touched_); ++k) position[touched_[k]] = k;
    // H is sparse, so the transpose K H takes a few columns of K per edge.
    const Matrix part = gram(touched_, touched_);
    factor_.setIdentity(part.rows(), part.cols());
    Vector column(part.rows());
    for (const auto& [u, weight] : edges_) {
      column = weight * part.col(position[u.plus]);
      if (u.minus >= 0) {
        column -= weight * part.col(position[u.minus]);
        factor_.col(position[u.minus]) -= column;
      }
      factor_.col(position[u.plus]) += column;
    }
    factor_.transposeInPlace();
    moves_ = lu_in_place(factor_);
    for (Index j = 0; j < offsets.cols(); ++j) {
      pulled_offsets_.col(j) = pull(offsets.col(j));
      Vector curvature = transposed_times(offsets, pulled_offsets_.col(j));
      curvature[j] = std::abs(curvature[j]);
      own.col(j) += curvature;
    }
    intercept_root_ = cholesky_despite_rounding(own);
  }

  [[nodiscard]] NewtonStep solve(const Vector& gradient, const Vector& intercept_gradient) const override {
    const Vector pulled = pull(symmetric_times(gram_, gradient));
    Vector intercepts =
        cholesky_solve(intercept_root_, intercept_gradient - transposed_times(offsets_, pulled));
    return {gradient - pulled - times(pulled_offsets_, intercepts), std::move(intercepts)};
  }

 private:
  /// Q times scores.
  [[nodiscard]] Vector pull(const Vector& scores) const {
    Vector result = Vector::Zero(scores.size());
    for (const auto& [u, weight] : edges_) u.add_to(result, weight * u.of(scores));
    result(touched_) = lu_solve(factor_, moves_, result(touched_));
    return result;
  }

  const Matrix& gram_;
  std::vector<Edge> edges_;
  Rows touched_;
  Matrix offsets_;
  Matrix pulled_offsets_;
  Matrix factor_;
  Eigen::VectorXi moves_;
  Matrix intercept_root_;
};

Rows touched_atoms(const std::vector<Edge>& edges, Index atoms) {
  std::vector<bool> touched(atoms);
  for (const Edge& edge : edges)
    touched[edge.u.plus] = touched[edge.u.minus < 0 ? edge.u.plus : edge.u.minus] = true;
  Rows result = all_rows(atoms);
  std::erase_if(result, [&](int atom) { return !touched[atom]; });
  return result;
}

}  // namespace

std::unique_ptr<NewtonSystem> NewtonSystem::factor(const Space& space, const std::vector<Edge>& edges,
                                                   const Matrix& offsets, Matrix own) {
  own.diagonal().array() += 1e-150;
  const auto* gram = dynamic_cast<const GramSpace*>(&space);
  if (gram == nullptr)
    return std::make_unique<FeatureSystem>(dynamic_cast<const FeatureSpace&>(space), edges, offsets, own);
  Rows touched = touched_atoms(edges, space.atoms());
  if (4 * edges.size() <= 5 * touched.size())
    return std::make_unique<EdgeSystem>(gram->matrix(), edges, offsets, std::move(own));
  return std::make_unique<AtomSystem>(gram->matrix(), edges, std::move(touched), offsets, std::move(own));
}

double NewtonSystem::work(const Space& space, Index edges) {
  const auto size = static_cast<double>(space.dimension());
  const auto count = static_cast<double>(edges);
  if (dynamic_cast<const GramSpace*>(&space) == nullptr) {
    return (count * size * size + size * size * size / 3) / kFlopsPerNanosecond + 2 * count * size;
  }
  const double order = std::min(count, 1.25 * size);
  return order * order * order / 3 / kFlopsPerNanosecond + 3 * count * order;
}

}  // namespace survsvm
