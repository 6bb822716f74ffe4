#include "core/models/likelihood.hpp"

#include <utility>

#include "core/solver/limits.hpp"

namespace survsvm {
namespace {

/// Minus Cox's log likelihood, divided by the penalty so that |f|^2 / 2 is what goes with it.
class LikelihoodLoss final : public SmoothLoss {
 public:
  LikelihoodLoss(const Outcome& outcome, const PenalisedLikelihood& statement)
      : likelihood_(outcome, statement.ties), weight_(1 / statement.penalty) {}

  double evaluate(const Vector& values, Vector& gradient) override {
    const double loss = likelihood_.evaluate(values, gradient);
    gradient *= weight_;
    return weight_ * loss;
  }

  [[nodiscard]] Vector hessian_times(const Vector& direction) const override {
    return weight_ * likelihood_.hessian_times(direction);
  }

  [[nodiscard]] Curvature curvature() const override {
    Curvature result;
    const Vector& expected = likelihood_.expected_events();
    for (int row = 0; row < expected.size(); ++row) {
      if (expected[row] > 1e-100) result.edges.push_back({{row}, weight_ * expected[row]});
    }
    return result;
  }

 private:
  PartialLikelihood likelihood_;
  double weight_;
};

}  // namespace

Solution solve_likelihood(const Space& space, const Outcome& outcome, const PenalisedLikelihood& statement,
                          double tolerance, const Solution& start) {
  LikelihoodLoss loss(outcome, statement);
  SmoothSolution at = minimise_smooth(space, loss, 0, gap_to_aim_for(tolerance) / statement.penalty, start.w);
  const double gap = statement.penalty * at.gap;
  return {std::move(at.w),
          std::move(at.values),
          {},
          {},
          {gap <= tolerance, statement.penalty * at.objective, gap, at.steps}};
}

}  // namespace survsvm
