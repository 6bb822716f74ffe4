#include "core/solver/correction.hpp"

#include <cmath>
#include <memory>
#include <utility>

#include "core/base/order.hpp"
#include "core/kernel/gram_space.hpp"
#include "core/solver/augmented_lagrangian.hpp"
#include "core/solver/intercept.hpp"

namespace survsvm {
namespace {

/// Two spaces side by side. The second's atoms follow the first's, each multiplied by its `scale`.
class FeatureSum final : public FeatureSpace {
 public:
  FeatureSum(const FeatureSpace& first, const FeatureSpace& second, const Vector& scale)
      : first_(first), second_(second), scale_(scale) {}

  [[nodiscard]] Index atoms() const override { return first_.atoms() + second_.atoms(); }
  [[nodiscard]] Index dimension() const override { return first_.dimension() + second_.dimension(); }
  [[nodiscard]] double product_work() const override {
    return first_.product_work() + second_.product_work();
  }
  [[nodiscard]] Matrix gram() const override { return joint_gram(first_, second_, scale_); }
  [[nodiscard]] ScoreFunction function(const Vector& w) const override {
    return first_.function(w.head(first_.dimension()));
  }

  [[nodiscard]] Vector values(const Vector& w) const override {
    Vector result(atoms());
    result << first_.values(w.head(first_.dimension())),
        scale_.cwiseProduct(second_.values(w.tail(second_.dimension())));
    return result;
  }

  [[nodiscard]] Vector represent(const Vector& coefficients) const override {
    Vector result(dimension());
    result << first_.represent(coefficients.head(first_.atoms())),
        second_.represent(scale_.cwiseProduct(coefficients.tail(second_.atoms())));
    return result;
  }

  void features(const Rows& atoms, Eigen::Ref<Matrix> out) const override {
    Rows rows = atoms;
    Vector first_share = Vector::Ones(std::ssize(atoms));
    Vector second_share = Vector::Zero(std::ssize(atoms));
    for (Index k = 0; k < std::ssize(rows); ++k) {
      if (rows[k] < first_.atoms()) continue;
      rows[k] -= static_cast<int>(first_.atoms());
      first_share[k] = 0;
      second_share[k] = scale_[rows[k]];
    }
    const auto fill = [&](const FeatureSpace& space, const Vector& share, Eigen::Ref<Matrix> block) {
      if (share.isZero(0)) {
        block.setZero();
        return;
      }
      space.features(rows, block);
      block.array().colwise() *= share.array();
    };
    fill(first_, first_share, out.leftCols(first_.dimension()));
    fill(second_, second_share, out.rightCols(second_.dimension()));
  }

  static Matrix joint_gram(const Space& first, const Space& second, const Vector& scale) {
    const Index rows = first.atoms();
    Matrix result = Matrix::Zero(2 * rows, 2 * rows);
    result.topLeftCorner(rows, rows) = first.gram();
    result.bottomRightCorner(rows, rows) = scale.asDiagonal() * second.gram() * scale.asDiagonal();
    return result;
  }

 private:
  const FeatureSpace& first_;
  const FeatureSpace& second_;
  const Vector& scale_;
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
  std::vector<Kink> kinks;
  for (Index i = 0; i < rows; ++i) kinks.push_back({y[i] * (needed[i] - least), 1});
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
  const Vector scale = -correction.classes / std::sqrt(correction.gamma);
  const HingeProblem problem = corrected_problem(correction);
  if (const auto* features = dynamic_cast<const FeatureSpace*>(&space)) {
    return solve_by_augmented_lagrangian(FeatureSum(*features, correcting, scale), problem, tolerance, start);
  }
  const GramSpace sum(FeatureSum::joint_gram(space, correcting, scale), FunctionMaker());
  return solve_by_augmented_lagrangian(sum, problem, tolerance, start);
}

}  // namespace survsvm
