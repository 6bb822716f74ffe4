#include "core/solver/correction.hpp"

#include <cmath>
#include <memory>
#include <utility>

#include "core/base/linear_algebra.hpp"
#include "core/base/vectors.hpp"
#include "core/solver/augmented_lagrangian.hpp"
#include "core/solver/intercept.hpp"

namespace survsvm {
namespace {

Vector joined(const Vector& head, const Vector& tail) {
  Vector result(head.size() + tail.size());
  result << head, tail;
  return result;
}

/// f beside h. Atoms n to 2 n - 1 are those of h, whose features are `second`.
class SpaceSum final : public Space {
 public:
  SpaceSum(const Space& first, const Matrix& second) : first_(first), second_(second) {}

  [[nodiscard]] Index atoms() const override { return 2 * first_.atoms(); }
  [[nodiscard]] Index dimension() const override { return first_.dimension() + second_.cols(); }
  [[nodiscard]] double product_work() const override { return first_.product_work() + second_.size(); }
  [[nodiscard]] ScoreFunction function(const Vector& w) const override { return first_.function(of_f(w)); }

  [[nodiscard]] Vector values(const Vector& w) const override {
    return joined(first_.values(of_f(w)), times(second_, of_h(w)));
  }
  [[nodiscard]] Vector represent(const Vector& coefficients) const override {
    const Index rows = first_.atoms();
    return joined(first_.represent(coefficients.head(rows)),
                  transposed_times(second_, coefficients.tail(rows)));
  }
  [[nodiscard]] double inner(const Vector& a, const Vector& b, const Vector& b_values) const override {
    return first_.inner(of_f(a), of_f(b), b_values.head(first_.atoms())) + of_h(a).dot(of_h(b));
  }
  [[nodiscard]] double squared_norm_bound(const Vector& w) const override {
    return first_.squared_norm_bound(of_f(w)) + of_h(w).squaredNorm();
  }

 private:
  [[nodiscard]] Vector of_f(const Vector& w) const { return w.head(first_.dimension()); }
  [[nodiscard]] Vector of_h(const Vector& w) const { return w.tail(second_.cols()); }

  const Space& first_;
  const Matrix& second_;
};

/// The weights of h are few, so the Newton system takes them for further intercepts, with a curvature of
/// their own. A bound on xi then involves intercepts only, and the system is no larger than that of a plain
/// SVM.
class CorrectedSystem final : public NewtonSystem {
 public:
  /// Row i of `offsets` is what the weights of h, b and b* add to row i's margin term.
  CorrectedSystem(const Space& space, const Matrix& offsets, const std::vector<Edge>& edges,
                  const Matrix& own)
      : weights_(offsets.cols() - 2) {
    std::vector<Edge> margins;
    Rows bounded;
    for (const Edge& edge : edges) {
      edge.u.minus < 0 ? bounded.push_back(edge.u.plus - static_cast<int>(space.atoms()))
                       : margins.push_back({{edge.u.plus}, edge.weight});
    }
    Matrix curvature = Matrix::Identity(offsets.cols(), offsets.cols());
    curvature.bottomRightCorner(2, 2) = own;
    if (!bounded.empty()) {
      Matrix bounds = offsets(bounded, Eigen::placeholders::all);
      bounds.col(weights_).setZero();
      add_column_products(bounds, edges.back().weight, curvature);
    }
    system_ = factor(space, margins, offsets, std::move(curvature));
  }

  [[nodiscard]] NewtonStep solve(const Vector& gradient, const Vector& intercept_gradient) const override {
    const auto [f, rest] = system_->solve(gradient.head(gradient.size() - weights_),
                                          joined(gradient.tail(weights_), intercept_gradient));
    return {joined(f, rest.head(weights_)), rest.tail(2)};
  }

 private:
  Index weights_;
  std::unique_ptr<NewtonSystem> system_;
};

// With c_y = b* + y b, each class has its own problem: (n / 2) c_y + theta sum max(0, 1 - h_i - y f_i - c_y).
// Only b* >= -min h ties the two together; if that binds, what remains is the usual search for b.
Vector best_intercepts(const Correction& correction, const Vector& values) {
  const Vector& y = correction.classes;
  const Index rows = y.size();
  const Vector h = -y.cwiseProduct(values.tail(rows));
  const Vector needed = 1 - h.array() - y.array() * values.head(rows).array();
  const double least = -h.minCoeff();
  const auto class_optimum = [&](double label) {
    std::vector<Kink> kinks;
    for (Index i = 0; i < rows; ++i) {
      if (y[i] == label) kinks.push_back({needed[i], 1});
    }
    const double descent =
        static_cast<double>(kinks.size()) - 0.5 * rows / std::min(correction.theta, 2.0 * rows);
    return minimisers(std::move(kinks), descent);
  };
  const Minimisers events = class_optimum(1);
  const Minimisers others = class_optimum(-1);
  if (events.upper + others.upper >= 2 * least) {
    const double lowest = std::max(events.lower, 2 * least - others.upper) - others.upper;
    const double highest = events.upper - std::max(others.lower, 2 * least - events.upper);
    const double b = (lowest + highest) / 4;
    return Vector{{b, std::max({least, events.lower - b, others.lower + b})}};
  }
  std::vector<Kink> kinks(rows);
  for (Index i = 0; i < rows; ++i) kinks[i] = {y[i] * (needed[i] - least), 1};
  return Vector{{minimisers(std::move(kinks), static_cast<double>((y.array() > 0).count())).middle(), least}};
}

HingeProblem corrected_problem(const Correction& correction) {
  const Vector& y = correction.classes;
  const int rows = static_cast<int>(y.size());
  // The multipliers sum to rows x cost, so a cost above that makes a constraint hard.
  const double hard = 2.0 * rows * correction.cost;
  HingeProblem problem{{}, Matrix::Zero(2 * y.size(), 2), Vector::Zero(2 * y.size()), {}};
  problem.offsets.col(0).head(rows).setOnes();
  problem.offsets.col(1).tail(rows) = -y;
  problem.linear.tail(rows) = -correction.cost * y;
  problem.settle = [&](const Vector& values) { return best_intercepts(correction, values); };
  const double margin_cost = std::min(correction.theta * correction.cost, hard);
  for (int i = 0; i < rows; ++i) {
    problem.terms.push_back(y[i] > 0 ? Term{{i, rows + i}, 1, kInfinity, margin_cost}
                                     : Term{{i, rows + i}, -kInfinity, -1, margin_cost});
  }
  for (int i = 0; i < rows; ++i) {
    problem.terms.push_back(y[i] > 0 ? Term{{rows + i}, -kInfinity, 0, hard}
                                     : Term{{rows + i}, 0, kInfinity, hard});
  }
  return problem;
}

}  // namespace

Solution solve_with_correction(const Space& space, const FeatureSpace& correcting,
                               const Correction& correction, double tolerance, const Solution& start) {
  const Vector& y = correction.classes;
  const Index rows = y.size();
  Matrix features(rows, correcting.dimension());
  correcting.features(all_rows(rows), features);
  features.array().colwise() *= -y.array() / std::sqrt(correction.gamma);
  Matrix offsets(rows, features.cols() + 2);
  offsets << -features, Vector::Ones(rows), y;
  const SumOfSpaces sum{&space, [&](const std::vector<Edge>& edges, const Matrix& own) {
                          return std::make_unique<CorrectedSystem>(space, offsets, edges, own);
                        }};
  const HingeProblem problem = corrected_problem(correction);
  // The multipliers sum to rows x cost. Those of another fit are scaled to that; otherwise the bounds hold it
  // all.
  Solution from = start;
  if (from.multipliers.size() != 2 * rows || from.multipliers.isZero(0))
    from.multipliers = joined(Vector::Zero(rows), -y);
  from.multipliers *= rows * correction.cost / from.multipliers.lpNorm<1>();
  return solve_by_augmented_lagrangian(SpaceSum(space, features), problem, tolerance, from, sum);
}

}  // namespace survsvm
