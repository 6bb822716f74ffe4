#include <gtest/gtest.h>

#include "core/kernel/gram_space.hpp"
#include "core/models/canonical_order.hpp"
#include "core/models/comparable.hpp"
#include "core/solver/augmented_lagrangian.hpp"
#include "core/solver/intercept.hpp"
#include "core/solver/smo.hpp"
#include "core/solver/solve.hpp"
#include "tests/core/draws.hpp"

namespace survsvm {
namespace {

/// MarginLoss on listed terms with no intercept, one at a time.
double plain_loss(const std::vector<Term>& terms, double width, const Vector& values, const Vector& direction,
                  Vector& gradient, Vector& bent) {
  gradient.setZero(values.size());
  bent.setZero(values.size());
  double loss = 0;
  for (const Term& term : terms) {
    const double violation = term.slack(term.u.of(values));
    const double stiffness = term.cost / (width == kInfinity ? 1 : width);
    const double curved = std::min(violation, width);
    loss += stiffness * curved * (violation - curved / 2);
    term.u.add_to(gradient, -stiffness * curved);
    if (violation > 0 && violation < width) term.u.add_to(bent, stiffness * term.u.of(direction));
  }
  return loss;
}

}  // namespace

TEST(Intercept, TakesTheMiddleOfAnIntervalAndTheEndOfAHalfLine) {
  // At least 1, at least 2, at most 6 and at most 9: no loss from 2 to 6.
  const std::vector<Term> terms{
      {{0}, 1, kInfinity, 1}, {{0}, 2, kInfinity, 1}, {{0}, -kInfinity, 6, 1}, {{0}, -kInfinity, 9, 1}};
  EXPECT_EQ(best_intercept(terms, Vector::Ones(1), Vector::Zero(1)), 4);
  EXPECT_EQ(best_intercept({terms[0], terms[1]}, Vector::Ones(1), Vector::Zero(1)), 2);
  EXPECT_EQ(best_intercept({terms[2], terms[3]}, Vector::Ones(1), Vector::Ones(1)), 5);
}

TEST(Intercept, NoKinkHasALowerLoss) {
  Random random(1);
  for (int trial = 0; trial < 200; ++trial) {
    std::vector<Term> terms;
    for (Index k = 0, count = 1 + random.below(12); k < count; ++k) {
      const double lower = std::round(3 * random.normal());
      terms.push_back({{0},
                       lower,
                       random.uniform() < 0.3 ? kInfinity : lower + random.below(3),
                       0.1 * (1 + random.below(3))});
    }
    const auto loss = [&](double b) {
      double sum = 0;
      for (const Term& term : terms) sum += term.cost * term.slack(b);
      return sum;
    };
    const double best = loss(best_intercept(terms, Vector::Ones(1), Vector::Zero(1)));
    for (int b = -15; b <= 15; ++b) EXPECT_LE(best, loss(b) + 1e-12);
  }
}

TEST(MarginLoss, SumsOverUnlistedPairsEqualThoseOverListedOnes) {
  Random random(2);
  for (const double step : {1e-6, 4.0}) {
    TrainingSet data = drawn_cohort(60, 1, step, random);
    check_and_sort(data);
    for (const Pairs& pairs :
         {all_pairs(data.outcome, 0.7), reversed(all_pairs(data.outcome, 2)),
          neighbour_pairs(data.outcome, 3, true), reversed(neighbour_pairs(data.outcome, 3, false))}) {
      const Constraints constraints{{}, pairs, 0};
      EXPECT_EQ(pairs.count(), constraints.listed().size());
      for (const double width : {kInfinity, 0.3}) {
        const Vector values = 2 * normal_matrix(60, 1, random);
        const Vector direction = normal_matrix(60, 1, random);
        Vector expected_gradient;
        Vector expected_bent;
        const double expected =
            plain_loss(constraints.listed(), width, values, direction, expected_gradient, expected_bent);
        MarginLoss loss(constraints, width);
        Vector gradient;
        EXPECT_NEAR(loss.evaluate(values, gradient), expected, 1e-9 * expected);
        EXPECT_LT((gradient - expected_gradient).norm(), 1e-9);
        EXPECT_LT((loss.hessian_times(direction) - expected_bent).norm(), 1e-9);
      }
    }
  }
}

TEST(Hinge, TwoPointsByHand) {
  // x = 0 must score at most -1 and x = 2 at least 1: slope 1, intercept -1, objective 1/2.
  // At cost 1/4 the slope w minimises w^2 / 2 + (2 - 2 w) / 4, so w = 1/2 and the objective is 3/8.
  const Matrix x{{0}, {2}};
  for (const auto& [cost, slope, objective] : {std::tuple(10.0, 1.0, 0.5), {0.25, 0.5, 0.375}}) {
    const Constraints constraints{{{{0}, -kInfinity, -1, cost}, {{1}, 1, kInfinity, cost}}, {}, 2};
    const Solution solution = solve_hinge(DenseFeatures(x), constraints, 1e-9, {});
    EXPECT_NEAR(solution.w[0], slope, 1e-9);
    EXPECT_NEAR(solution.intercepts[0], -slope, 1e-9);
    EXPECT_NEAR(solution.summary.objective, objective, 1e-9);
  }
}

// The two share only the certificate. More terms than one working set holds, of every kind.
TEST(Hinge, SmoAndTheAugmentedLagrangianBracketEachOther) {
  Random random(3);
  const Index rows = 40;
  const GramSpace space(Functionals{{KernelType::gaussian, 1.0}, normal_matrix(rows, 3, random), {}, {}});
  HingeProblem problem{{}, Matrix::Ones(rows, 1), {}, {}};
  for (int k = 0; k < 600; ++k) {
    const int atom = static_cast<int>(random.below(rows));
    const double bound = random.normal();
    const std::array uppers{kInfinity, bound, bound + 0.5};
    problem.terms.push_back(
        {{atom, k % 4 == 0 ? (atom + 1) % 40 : -1}, bound, uppers[k % 3], 0.05 * random.uniform()});
  }
  const SolverSummary exact = solve_by_augmented_lagrangian(space, problem, 1e-10, {}).summary;
  const SolverSummary rough = solve_by_smo(space, problem, 1e-4, {}, false).summary;
  ASSERT_TRUE(exact.converged);
  EXPECT_TRUE(rough.converged);
  EXPECT_GE(rough.objective, exact.objective * (1 - 1e-7));
  EXPECT_LE(rough.objective * (1 - rough.gap), exact.objective);
}

}  // namespace survsvm
