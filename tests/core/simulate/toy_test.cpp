#include "core/simulate/toy.hpp"

#include <gtest/gtest.h>

#include "core/estimators/kaplan_meier.hpp"

namespace survsvm {
namespace {

ToyCohort drawn_toy(const Toy& toy) {
  Random random(7);
  return toy_cohort(toy, random);
}

TEST(Toy, CensorsTheSharesAskedForAndKeepsTheTruthWithinTheBounds) {
  const ToyCohort cohort = drawn_toy({.rows = 40, .noise = 6, .censoring = 0.3, .left_censoring = 0.2});
  EXPECT_EQ(cohort.outcome.upper.array().isInf().count(), 12);
  EXPECT_EQ(cohort.outcome.lower.array().isInf().count(), 8);
  const auto time = cohort.event_time.array();
  EXPECT_TRUE((cohort.outcome.lower.array() <= time && time <= cohort.outcome.upper.array()).all());
  EXPECT_TRUE((time > 0 && time < kToyEnd).all());
}

TEST(Toy, MoreRowsAndMoreCensoringLeaveTheEarlierPatientsAsTheyWere) {
  const ToyCohort few = drawn_toy({.pattern = Pattern::ring, .rows = 10});
  const ToyCohort many = drawn_toy({.pattern = Pattern::ring, .rows = 20, .censoring = 0.5});
  EXPECT_EQ(few.x, many.x.topRows(10));
  EXPECT_EQ(few.event_time, many.event_time.head(10));
}

TEST(Toy, CensoringIsIndependentSoKaplanMeierRecoversTheTruth) {
  const ToyCohort cohort = drawn_toy({.rows = 5000, .censoring = 0.5});
  const KaplanMeier curve = kaplan_meier(cohort.outcome);
  // The standard error is below 0.01 at each of these times.
  for (const double time : {6, 12, 16}) {
    EXPECT_NEAR(curve.at(time), (cohort.event_time.array() > time).cast<double>().mean(), 0.025);
  }
}

TEST(Toy, ErrorsCountOnlyWhatTheOutcomeRulesOut) {
  // An event at 4 predicted at 5: +1. Censored at 6 and predicted at 9: 0. Censored at 8 and predicted at 4:
  // -4.
  const Outcome outcome = Outcome::from_times(Vector{{4, 6, 8}}, Vector{{1, 0, 0}});
  const Vector time{{5, 9, 4}};
  const ToyScores scores = toy_scores(outcome, {.risk = -time, .time = time}, std::nullopt);
  EXPECT_DOUBLE_EQ(scores.error.value_or(kMissing), 5.0 / 3);
  EXPECT_DOUBLE_EQ(scores.bias.value_or(kMissing), -1);
  EXPECT_DOUBLE_EQ(scores.concordance.value_or(kMissing), 0.5);
  EXPECT_FALSE(scores.auc);
}

}  // namespace
}  // namespace survsvm
