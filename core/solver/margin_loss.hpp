#pragma once

#include <optional>

#include "core/solver/newton.hpp"
#include "core/solver/pairs.hpp"

namespace survsvm {

/// Soft constraints on single atoms and on pairs.
struct Constraints {
  std::vector<Term> terms;
  std::optional<Pairs> pairs;
  /// How many atoms, from the first, share the intercept. 0 fixes it at zero.
  Index intercept_atoms = 0;

  /// The terms, then a term per pair.
  [[nodiscard]] std::vector<Term> listed() const {
    std::vector<Term> all = terms;
    if (pairs) pairs->append_to(all);
    return all;
  }
};

/// The constraints' loss with its corner rounded. With v the violation, each constraint pushes with
/// cost x v if the loss is squared, and with cost x min(v / width, 1) if it is a hinge smoothed over `width`.
/// The second is the difference of two squared losses, so the same sums over pairs serve both.
/// The intercept is always at its best value, which makes this a function of f alone.
class MarginLoss final : public SmoothLoss {
 public:
  /// An infinite width means the squared loss. `constraints` must outlive this; its terms are on single
  /// atoms.
  MarginLoss(const Constraints& constraints, double width) : constraints_(constraints), width_(width) {}

  double evaluate(const Vector& values, Vector& gradient) override;
  [[nodiscard]] Vector hessian_times(const Vector& direction) const override;
  [[nodiscard]] Curvature curvature() const override;

  // At the last values:
  [[nodiscard]] double intercept() const { return intercept_; }
  /// The pairs' hinge loss, not rounded.
  [[nodiscard]] double pair_hinge() const { return pair_hinge_; }
  /// The sum of push x violation.
  [[nodiscard]] double push_work() const { return push_work_; }

 private:
  [[nodiscard]] bool squared() const { return width_ == kInfinity; }
  /// The push per unit of cost and violation.
  [[nodiscard]] double stiffness() const { return squared() ? 1 : 1 / width_; }
  void settle_intercept(const Vector& values);
  double add_terms(const Vector& values, Vector& gradient);
  double add_pairs(const Pairs& pairs, const Vector& values, Vector& gradient);

  const Constraints& constraints_;
  double width_;
  double intercept_ = 0;
  double pair_hinge_ = 0;
  double push_work_ = 0;
  std::optional<RankedPairs> ranked_;
  /// Per atom, the curvature from its terms and from its pairs.
  Vector term_curvature_;
  Vector pair_curvature_;
};

}  // namespace survsvm
