#include "core/simulate/simulator.hpp"

#include <gtest/gtest.h>

#include "core/estimators/cox_regression.hpp"
#include "tests/core/support.hpp"

namespace survsvm {
namespace {

constexpr int kSimulatedRows = 4000;

/// Within 3.5 standard errors of a binomial share.
void expect_share(Index count, double expected) {
  EXPECT_NEAR(static_cast<double>(count) / kSimulatedRows, expected,
              3.5 * std::sqrt(expected * (1 - expected) / kSimulatedRows));
}

SimulatedCohort drawn(const Simulation& settings) {
  Random random(5);
  return Simulator(settings).draw(random);
}

}  // namespace

TEST(Simulator, GompertzTimesMatchTheReference) {
  const Json reference = read_reference("fits.json");
  for (const Json& spot : reference["formulas"]["gompertz"]) {
    for (std::size_t i = 0; i < spot["u"].size(); ++i) {
      const double rate = spot["rate"].get<double>() * std::exp(spot["eta"][i].get<double>());
      const double time = gompertz_time(spot["shape"], rate, spot["u"][i]);
      if (spot["time"][i].is_null()) {
        EXPECT_EQ(time, kInfinity);
      } else {
        EXPECT_NEAR(time, spot["time"][i], 1e-9);
      }
    }
  }
}

TEST(Simulator, SolvesForTheRateAndTheDropout) {
  // With no effects and a constant hazard h: exp(-18 h) = 0.6, and the mean of S(18 B) is 0.4 / (18 h).
  const Simulator plain({.effect = 0, .shape = 0});
  EXPECT_NEAR(plain.rate(), -std::log(0.6) / 18, 1e-9);
  EXPECT_NEAR(plain.dropout(), 0.1 * -std::log(0.6) / 0.4, 1e-6);
}

TEST(Simulator, SurvivalAndCensoringShareAreThoseAskedFor) {
  for (Simulation settings :
       {Simulation{.censoring = 0.1}, Simulation{.frailty = 1.5, .censoring = 0.3, .skew = Skew::positive},
        Simulation{.correlations = Vector{{0.5}},
                   .coefficients = Vector{{1, -2, 0.5, 0}},
                   .nonlinear = 2,
                   .shape = -0.05,
                   .survival = 0.3,
                   .censoring = 0.2,
                   .skew = Skew::negative}}) {
    settings.rows = kSimulatedRows;
    settings.features = 4;
    const SimulatedCohort cohort = drawn(settings);
    const Outcome& outcome = cohort.data.outcome;
    expect_share((cohort.event_time.array() > 18).count(), settings.survival);
    expect_share((outcome.lower.array() < 18 && outcome.upper.array() == kInfinity).count(),
                 settings.censoring);
    EXPECT_EQ(outcome.lower.maxCoeff(), 18);
  }
}

TEST(Simulator, SkewSetsTheMeanTimeOfCensoring) {
  for (const auto& [skew, mean] :
       {std::pair{Skew::zero, 0.5}, std::pair{Skew::positive, 2.0 / 7}, std::pair{Skew::negative, 5.0 / 7}}) {
    // Almost nobody has the event, and almost everybody drops out.
    const SimulatedCohort cohort =
        drawn({.rows = 1000, .features = 1, .survival = 0.999, .censoring = 0.999, .skew = skew});
    EXPECT_NEAR(cohort.data.outcome.lower.mean() / 18, mean, 3.5 * std::sqrt(1.0 / 12 / 1000));
  }
}

TEST(Simulator, FeaturesHaveTheirBlocksCorrelationAndEffect) {
  const SimulatedCohort cohort =
      drawn({.rows = kSimulatedRows, .features = 5, .correlations = Vector{{0.2, 0.8}}, .effect = 0.5});
  const Matrix& x = cohort.data.x;
  const double tolerance = 3.5 * std::sqrt(2.0 / kSimulatedRows);
  for (Index i = 0; i < 5; ++i) {
    for (Index j = 0; j <= i; ++j) {
      const double expected = i == j ? 1 : i < 3 ? 0.2 : j >= 3 ? 0.8 : 0;
      EXPECT_NEAR(x.col(i).dot(x.col(j)) / kSimulatedRows - x.col(i).mean() * x.col(j).mean(), expected,
                  tolerance);
    }
  }
  const CoxFit fit = cox_regression(cohort.data, Ties::efron, 1e-4);
  for (Index j = 0; j < 5; ++j) {
    EXPECT_NEAR(fit.coefficients[j], j % 3 == 0 ? 0.5 : 0, 3.5 * std::sqrt(fit.covariance(j, j)));
  }
}

TEST(Simulator, TrueIncidenceIsTheShareOfEventsUnderCompetition) {
  const Simulator simulator({.rows = kSimulatedRows, .features = 2, .censoring = 0, .competing = 0.4});
  Random random(5);
  const SimulatedCohort cohort = simulator.draw(random);
  expect_share((cohort.data.outcome.upper.array() <= 12).count(),
               simulator.true_incidence(cohort, 12).mean());
}

TEST(Simulator, VisitsEncloseTheTrueTime) {
  const SimulatedCohort cohort = drawn({.features = 2, .visits = 6});
  const Outcome& outcome = cohort.data.outcome;
  EXPECT_TRUE((outcome.lower.array() < cohort.event_time.array() &&
               cohort.event_time.array() <= outcome.upper.array())
                  .all());
  EXPECT_EQ((outcome.upper.array() - outcome.lower.array().max(0) <= 3 + 1e-12).count(),
            outcome.event_count());
}

TEST(Simulator, RefusesWhatItCannotDraw) {
  for (const Simulation& settings :
       {Simulation{.rows = 0}, Simulation{.rows = 1'000'000, .features = 1000},
        Simulation{.correlations = Vector{{1.1}}}, Simulation{.survival = kMissing},
        Simulation{.censoring = 0.9}, Simulation{.competing = 0.1, .visits = 2}}) {
    EXPECT_EQ(error_code([&] { drawn(settings); }), "bad_parameter");
  }
}

}  // namespace survsvm
