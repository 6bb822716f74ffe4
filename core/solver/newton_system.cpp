#include "core/solver/newton_system.hpp"

#include <cmath>
#include <utility>

#include "core/base/error.hpp"
#include "core/base/linear_algebra.hpp"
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
                double damping)
      : dimension_(space.dimension()) {
    constexpr Index kEdgesAtOnce = 512;
    Matrix hessian = Matrix::Identity(dimension_ + offsets.cols(), dimension_ + offsets.cols());
    hessian.diagonal().tail(offsets.cols()).setConstant(damping);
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

/// With H the edges' Hessian, K the Gram matrix, S the offsets and Q = inverse(I + H K) H, the step for the
/// gradient (g, h) is  g - Q (K g + S b),  where  (S'Q S + damping) b = h - S'Q K g.
class GramSystem final : public NewtonSystem {
 public:
  GramSystem(const GramSpace& space, std::vector<Edge> edges, const Matrix& offsets, double damping)
      : gram_(space.matrix()), edges_(std::move(edges)), offsets_(offsets), position_(gram_.rows(), -1) {
    for (const Edge& edge : edges_) {
      for (const int atom : {edge.u.plus, edge.u.minus}) {
        if (atom < 0 || position_[atom] >= 0) continue;
        position_[atom] = static_cast<int>(touched_.size());
        touched_.push_back(atom);
      }
    }
    by_edges_ = 4 * edges_.size() <= 5 * touched_.size();
    by_edges_ ? factor_by_edges() : factor_by_atoms();
    pulled_offsets_.resize(gram_.rows(), offsets.cols());
    intercept_factor_.resize(offsets.cols(), offsets.cols());
    for (Index j = 0; j < offsets.cols(); ++j) {
      pulled_offsets_.col(j) = pull(offsets.col(j));
      intercept_factor_.col(j) = transposed_times(offsets, pulled_offsets_.col(j));
      intercept_factor_(j, j) = std::abs(intercept_factor_(j, j)) + damping;
    }
    intercept_factor_ = cholesky_despite_rounding(intercept_factor_);
  }

  [[nodiscard]] NewtonStep solve(const Vector& gradient, const Vector& intercept_gradient) const override {
    const Vector pulled = pull(symmetric_times(gram_, gradient));
    Vector intercepts =
        cholesky_solve(intercept_factor_, intercept_gradient - transposed_times(offsets_, pulled));
    return {gradient - pulled - times(pulled_offsets_, intercepts), std::move(intercepts)};
  }

 private:
  /// Q = L' inverse(L K L' + inverse(W)) L, with L the contrasts and W their weights.
  void factor_by_edges() {
    const Index count = std::ssize(edges_);
    Matrix system(count, count);
    for (Index l = 0; l < count; ++l) {
      const Contrast other = edges_[l].u;
      const double* const plus = gram_.col(other.plus).data();
      for (Index k = l; k < count; ++k) system(k, l) = edges_[k].u.of(plus);
      if (other.minus >= 0) {
        const double* const minus = gram_.col(other.minus).data();
        for (Index k = l; k < count; ++k) system(k, l) -= edges_[k].u.of(minus);
      }
      system(l, l) = std::abs(system(l, l)) + 1 / edges_[l].weight;
    }
    factor_ = cholesky_despite_rounding(system);
  }

  /// I + H K on the touched atoms. H is sparse, so its transpose K H is built from a few columns of K per
  /// edge.
  void factor_by_atoms() {
    const Matrix gram = gram_(touched_, touched_);
    factor_.setIdentity(gram.rows(), gram.cols());
    Vector column(gram.rows());
    for (const auto& [u, weight] : edges_) {
      column = weight * gram.col(position_[u.plus]);
      if (u.minus >= 0) {
        column -= weight * gram.col(position_[u.minus]);
        factor_.col(position_[u.minus]) -= column;
      }
      factor_.col(position_[u.plus]) += column;
    }
    factor_.transposeInPlace();
    moves_ = lu_in_place(factor_);
  }

  /// Q times scores.
  [[nodiscard]] Vector pull(const Vector& scores) const {
    Vector result = Vector::Zero(scores.size());
    if (by_edges_) {
      Vector contrasts(edges_.size());
      for (Index k = 0; k < contrasts.size(); ++k) contrasts[k] = edges_[k].u.of(scores);
      contrasts = cholesky_solve(factor_, std::move(contrasts));
      for (Index k = 0; k < contrasts.size(); ++k) edges_[k].u.add_to(result, contrasts[k]);
    } else {
      for (const auto& [u, weight] : edges_) u.add_to(result, weight * u.of(scores));
      result(touched_) = lu_solve(factor_, moves_, result(touched_));
    }
    return result;
  }

  const Matrix& gram_;
  std::vector<Edge> edges_;
  Matrix offsets_;
  Rows position_;
  Rows touched_;
  bool by_edges_ = true;
  Matrix factor_;
  Eigen::VectorXi moves_;
  Matrix pulled_offsets_;
  Matrix intercept_factor_;
};

}  // namespace

std::unique_ptr<NewtonSystem> NewtonSystem::factor(const Space& space, std::vector<Edge> edges,
                                                   const Matrix& offsets, double damping) {
  damping = std::max(damping, 1e-150);
  if (const auto* gram = dynamic_cast<const GramSpace*>(&space)) {
    return std::make_unique<GramSystem>(*gram, std::move(edges), offsets, damping);
  }
  return std::make_unique<FeatureSystem>(dynamic_cast<const FeatureSpace&>(space), edges, offsets, damping);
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
