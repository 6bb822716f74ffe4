#include "core/base/linear_algebra.hpp"
#include "core/estimators/aft_regression.hpp"
#include "core/estimators/cox_inference.hpp"
#include "core/estimators/maximum_likelihood.hpp"
#include "tests/core/estimators/reference.hpp"

namespace survsvm {
namespace {

std::string refusal(const TrainingSet& data) {
  try {
    cox_regression(data, Ties::efron, 1e-4);
  } catch (const Error& error) {
    return error.code() + ": " + error.what();
  }
  return "";
}

}  // namespace

TEST(PartialLikelihood, EfronAndBreslowByHand) {
  // Two of three die at t = 1, with exp(f) = 1, 2, 3. Breslow: 2 / 6^2. Efron: 2 / (6 * (6 - 3/2)).
  const Outcome outcome = Outcome::from_times(Vector{{1, 1, 2}}, Vector{{1, 1, 0}});
  const Vector f = Vector{{1, 2, 3}}.array().log();
  Vector gradient;
  EXPECT_NEAR(PartialLikelihood(outcome, Ties::breslow).evaluate(f, gradient), std::log(18), 1e-14);
  EXPECT_NEAR(PartialLikelihood(outcome, Ties::efron).evaluate(f, gradient), std::log(13.5), 1e-14);
}

TEST(PartialLikelihood, DerivativesMatchFiniteDifferences) {
  const Vector f = r_column("risk");
  const Vector v = r_column("marker");
  for (const Ties ties : {Ties::efron, Ties::breslow}) {
    PartialLikelihood likelihood(r_outcome(), ties);
    Vector ahead;
    Vector behind;
    Vector gradient;
    const double change =
        likelihood.evaluate(f + 1e-5 * v, ahead) - likelihood.evaluate(f - 1e-5 * v, behind);
    likelihood.evaluate(f, gradient);
    EXPECT_NEAR(gradient.dot(v), change / 2e-5, 1e-6);
    expect_values(likelihood.hessian_times(v), (ahead - behind) / 2e-5, 1e-7);
  }
}

TEST(PartialLikelihood, StaysFiniteForHugeScores) {
  // Each death has by far the highest score at risk but the second, which is 1e6 below the highest.
  PartialLikelihood likelihood(Outcome::from_times(Vector{{1, 2, 3}}, Vector::Ones(3)), Ties::efron);
  Vector gradient;
  EXPECT_EQ(likelihood.evaluate(Vector{{1e300, -2e6, -1e6}}, gradient), 1e6);
  EXPECT_EQ(gradient, (Vector{{0, -1, 1}}));
  EXPECT_TRUE(likelihood.hessian_times(Vector{{1, 2, 3}}).isZero());
}

TEST(Cox, FitTestsAndBaselineEqualR) {
  const TrainingSet data = r_training_set(r_outcome());
  for (const auto& [name, ties] : {std::pair{"efron", Ties::efron}, std::pair{"breslow", Ties::breslow}}) {
    const Json& r = r_answers()["cox"][name];
    const CoxFit fit = cox_regression(data, ties, 1e-4);
    EXPECT_TRUE(fit.summary.converged);
    expect_values(fit.coefficients, r["coefficients"].get<Vector>());
    expect_values(fit.covariance, r["covariance"].get<Matrix>());
    EXPECT_NEAR(-fit.summary.objective, r["loglik"], 1e-8);

    PartialLikelihood likelihood(data.outcome, ties);
    Vector gradient;
    likelihood.evaluate(times(data.x, fit.coefficients), gradient);
    expect_values(likelihood.baseline_hazard().array().log(), r["baseline"].get<Vector>().array().log());

    const CoxInference report = cox_inference(data, {{"age", {0}}, {"marker", {1}}, {"stage", {2, 3}}}, ties);
    for (int j = 0; j < 4; ++j) {
      const HazardRatio& ratio = report.hazard_ratios[j];
      const auto drift = (j < 3 ? report.terms[j].proportional_hazards : report.proportional_hazards)
                             .value_or(ChiSquareTest{});
      expect_values(
          Vector{{ratio.lower, ratio.upper, ratio.p_value, drift.statistic, drift.p_value}},
          Json{r["lower"][j], r["upper"][j], r["pValues"][j], r["drift"][j], r["driftP"][j]}.get<Vector>());
    }
    expect_values(Vector{{report.likelihood_ratio.statistic, report.wald.statistic, report.score.statistic}},
                  Json{r["likelihoodRatio"], r["wald"], r["score"]}.get<Vector>());
  }
}

TEST(Cox, IgnoresTheUnitAndOffsetOfAColumn) {
  TrainingSet data = r_training_set(r_outcome());
  const Vector expected = cox_regression(data, Ties::efron, 1e-9).coefficients;
  data.x.col(0) = 1e9 * data.x.col(0).array() + 1e15;
  data.x.col(1) *= 1e-12;
  expect_values(cox_regression(data, Ties::efron, 1e-9).coefficients.cwiseProduct(Vector{{1e9, 1e-12, 1, 1}}),
                expected);
}

TEST(Cox, NamesTheColumnThatPreventsAFit) {
  using testing::IsSubstring;
  TrainingSet data = r_training_set(r_outcome());
  data.x.col(2).setConstant(0.1);
  EXPECT_PRED_FORMAT2(IsSubstring,
                      "singular_hessian: The Cox model cannot estimate an effect of \"stage II\"",
                      refusal(data));
  data.x.col(2) = 0.3 * data.x.col(0) - data.x.col(1);
  EXPECT_PRED_FORMAT2(IsSubstring, "singular_hessian: The effect of \"stage II\"", refusal(data));
  for (const Vector& separating : {Vector(r_column("event")), Vector(-r_column("time"))}) {
    data.x.col(2) = separating;
    EXPECT_PRED_FORMAT2(IsSubstring, "diverging_coefficient: The estimate for \"stage II\"", refusal(data));
  }
  data.x = Matrix::Zero(data.x.rows(), 200);
  EXPECT_PRED_FORMAT2(IsSubstring, "200 coefficients from 105 events", refusal(data));
}

TEST(Cox, AnOutlierIsNoDivergence) {
  TrainingSet data = r_training_set(r_outcome());
  Index last = 0;
  data.outcome.lower.maxCoeff(&last);
  data.x(last, 0) = -1e5;
  EXPECT_EQ(refusal(data), "");
}

TEST(Cox, CannotTestDriftAtOneEventTime) {
  const TrainingSet data{Vector{{1, 0, 0, 1, 1}},
                         Outcome::from_times(Vector{{1, 1, 2, 2, 2}}, Vector{{1, 1, 0, 0, 0}})};
  EXPECT_FALSE(cox_inference(data).proportional_hazards);
}

TEST(MaximumLikelihood, QuasiNewtonStepsEndAtTheSameMaximumWithFewerHessians) {
  // The sum of exp(b_j) - target_j b_j, coupled by (sum of b)^2 / 2.
  const Vector target = Vector::LinSpaced(8, 1, 2);
  Vector point;
  int hessians = 0;
  Likelihood likelihood{
      [&](const Vector& b, Vector& gradient) {
        point = b;
        gradient = b.array().exp() - target.array() + b.sum();
        return b.array().exp().sum() - target.dot(b) + b.sum() * b.sum() / 2;
      },
      [&] {
        ++hessians;
        return Matrix(Matrix(point.array().exp().matrix().asDiagonal()) + Matrix::Ones(8, 8));
      }};
  const LikelihoodFit newton = maximise(likelihood, Vector::Zero(8), 1e-18);
  const int newton_hessians = std::exchange(hessians, 0);
  likelihood.rows = 1'000'000;
  const LikelihoodFit quasi = maximise(likelihood, Vector::Zero(8), 1e-18);
  expect_values(quasi.parameters, newton.parameters);
  expect_values(quasi.covariance, newton.covariance);
  EXPECT_LT(hessians, newton_hessians);
}

TEST(Aft, EqualsSurvregForEveryDistributionAndCensoring) {
  for (const auto& [kind, outcome] :
       {std::pair{"right", r_outcome()}, std::pair{"interval", r_interval_outcome()}}) {
    int position = 0;
    for (const char* name : {"weibull", "lognormal", "loglogistic"}) {
      SCOPED_TRACE(std::string(kind) + " " + name);
      const Json& r = r_answers()["aft"][kind][name];
      const AftFit fit =
          aft_regression(r_training_set(outcome), static_cast<AftDistribution>(position++), 1e-4);
      EXPECT_TRUE(fit.summary.converged);
      expect_values(fit.coefficients, r["coefficients"].get<Vector>());
      expect_values(fit.covariance, r["covariance"].get<Matrix>());
      expect_values(Vector{{fit.intercept, fit.scale, -fit.summary.objective}},
                    Json{r["intercept"], r["scale"], r["loglik"]}.get<Vector>());
    }
  }
}

TEST(Aft, AnEventAtZeroIsLeftCensoredAtTheLeastPositiveTime) {
  const Vector x{{0, 1, 0, 1, 0}};
  const Outcome zero = Outcome::from_times(Vector{{0, 2, 3, 5, 8}}, Vector::Ones(5));
  const Outcome left = Outcome::from_bounds(Vector{{-kInfinity, 2, 3, 5, 8}}, Vector{{2, 2, 3, 5, 8}});
  EXPECT_EQ(aft_regression({x, zero}, AftDistribution::weibull, 1e-9).coefficients,
            aft_regression({x, left}, AftDistribution::weibull, 1e-9).coefficients);
}

TEST(Aft, RefusesACategoryWithNoEvents) {
  TrainingSet data = r_training_set(r_outcome());
  data.x.col(2) = 1 - r_column("event").array();
  for (const auto distribution :
       {AftDistribution::weibull, AftDistribution::lognormal, AftDistribution::loglogistic}) {
    EXPECT_EQ(error_code([&] { aft_regression(data, distribution, 1e-4); }), "diverging_coefficient");
  }
}

}  // namespace survsvm
