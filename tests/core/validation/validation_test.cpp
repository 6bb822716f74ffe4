#include <gtest/gtest.h>

#include <algorithm>

#include "core/base/distributions.hpp"
#include "core/metrics/concordance.hpp"
#include "core/validation/plan.hpp"
#include "core/validation/split.hpp"
#include "core/validation/summary.hpp"
#include "tests/core/cohorts.hpp"
#include "tests/core/support.hpp"

namespace survsvm {
namespace {

std::vector<std::string> leak_messages(const Dataset& data) {
  std::vector<std::string> messages;
  for (const Diagnostic& warning : plan_analysis(data, {.repeats = 1}).warnings) {
    if (warning.code == "likely_leak") messages.push_back(warning.message.substr(0, 24));
  }
  return messages;
}

TEST(Pooling, StudentQuantilesEqualThoseOfR) {
  // qt(0.975, c(1, 2, 5, 24, 200)) and qt(1 - 0.025 / 14, 4)
  EXPECT_NEAR(student_quantile(0.05, 1), 12.7062047362, 1e-8);
  EXPECT_NEAR(student_quantile(0.05, 2), 4.3026527297, 1e-8);
  EXPECT_NEAR(student_quantile(0.05, 5), 2.5705818356, 1e-8);
  EXPECT_NEAR(student_quantile(0.05, 24), 2.0638985616, 1e-8);
  EXPECT_NEAR(student_quantile(0.05, 200), 1.9718962236, 1e-8);
  EXPECT_NEAR(student_quantile(0.05 / 14, 4), 6.1380398625, 1e-8);
}

TEST(Pooling, InflatesTheVarianceBetweenSplitsForTheirOverlap) {
  // The variance of .6, .7 and .8 is .01. The split without a result is left out.
  const Pooled pooled =
      pool_splits({{0.6, 0}, {0.7, 0}, {kMissing, 0}, {0.8, 0}}, {0.5, 50}).value_or(Pooled{});
  EXPECT_NEAR(pooled.estimate, 0.7, 1e-15);
  EXPECT_NEAR(pooled.standard_error, std::sqrt((1.0 / 3 + 0.5) * 0.01), 1e-15);
  EXPECT_NEAR(pooled.degrees, 2, 1e-12);
}

TEST(Pooling, SplitsThatAgreeByLuckKeepTheirSamplingVariance) {
  const Pooled pooled = pool_splits({{0.7, 0.01}, {0.7, 0.03}}, {1, 50}).value_or(Pooled{});
  EXPECT_NEAR(pooled.standard_error, std::sqrt(1.5 * 0.02), 1e-15);
  EXPECT_NEAR(pooled.degrees, 50, 1e-12);
}

TEST(Verdict, AllowsForTheNumberOfModels) {
  // 2.1 standard errors above chance pass alone (1.97), but not as the best of four (2.26).
  const Standing lucky{"a", "A", {0.605, 0.05, 200}};
  EXPECT_TRUE(reach_verdict({lucky}, {}).signal);
  const Standing blind{"b", "B", {0.5, 0.05, 200}};
  EXPECT_EQ(reach_verdict({lucky, blind, blind, blind}, {}).conclusion, Conclusion::no_signal);
}

TEST(Verdict, FollowsThePairedDifference) {
  const auto verdict = [](double difference) {
    return reach_verdict({{"a", "A", {0.7 + difference, 0.02, 200}, Pooled{difference, 0.01, 200}},
                          {"cox", "Cox", {0.7, 0.02, 200}}},
                         "cox");
  };
  EXPECT_EQ(verdict(0.01).conclusion, Conclusion::no_clear_difference);
  EXPECT_EQ(verdict(0.03).conclusion, Conclusion::better);
  EXPECT_EQ(verdict(-0.03).sentence,
            "The A ranks patients worse than the Cox (C 0.670 against 0.700; difference −0.030, 95% interval "
            "−0.050 to −0.010).");
}

TEST(Verdict, SaysHowStrongASignalAndHowLargeAGainIs) {
  const auto sentence = [](double concordance, double gain) {
    return reach_verdict({{"a", "A", {concordance + gain, 0.002, 200}, Pooled{gain, 0.002, 200}},
                          {"cox", "Cox", {concordance, 0.002, 200}}},
                         "cox")
        .sentence;
  };
  EXPECT_TRUE(sentence(0.54, 0).starts_with("The predictors carry a weak signal"));
  EXPECT_TRUE(sentence(0.84, 0).starts_with("The predictors carry a strong signal"));
  EXPECT_TRUE(sentence(0.7, 0.009).starts_with("The A ranks patients slightly better"));
  EXPECT_TRUE(sentence(0.7, 0.03).starts_with("The A ranks patients better"));
}

TEST(Verdict, ADifferenceTooSmallToMatterIsNone) {
  const Standing rival{"a", "A", {0.6998, 0.002, 200}, Pooled{-0.0002, 0.00001, 200}};
  EXPECT_EQ(reach_verdict({rival, {"cox", "Cox", {0.7, 0.002, 200}}}, "cox").conclusion,
            Conclusion::no_clear_difference);
}

TEST(Plan, RoundsTheHorizonUnlessThatLosesEvents) {
  Dataset data = random_cohort(5, 2, 1);
  const auto horizon = [&](const Vector& times) {
    data.outcome = Outcome::from_times(times, Vector::Ones(5));
    return plan_analysis(data, {}).protocol.horizon;
  };
  EXPECT_EQ(horizon(Vector{{0.1, 0.2, 0.3, 0.57, 0.9}}), 0.57);
  EXPECT_EQ(horizon(Vector{{1001, 1002, 1003, 1004, 1005}}), 1004);
}

TEST(Guards, FlagEachKindOfLeakAndNoHonestColumn) {
  Dataset data = random_cohort(80, 5, 1);
  EXPECT_TRUE(leak_messages(data).empty());
  const Vector event = data.outcome.events();
  data.table.column(1) = data.outcome.lower / 30;
  data.table.column(2) = 2 - event.array();
  data.table.column(3) = (event.array() == 1).select(kMissing, data.table.column(3));
  EXPECT_EQ(leak_messages(data),
            (std::vector<std::string>{"\"x1\" by itself orders th", "\"x2\" by itself tells alm",
                                      "\"x3\" is missing for the "}));
}

TEST(Guards, FindALeakAmongTheFewEventsOfALongTable) {
  Dataset data = random_cohort(9000, 2, 1);
  Vector event = Vector::Zero(9000);
  event.head(10).setOnes();
  data.outcome = Outcome::from_times(data.outcome.lower, event);
  data.table.column(1) = event;
  const std::vector<std::string> messages = leak_messages(data);
  ASSERT_EQ(messages.size(), 1);
  EXPECT_TRUE(messages[0].starts_with("\"x1\" by itself"));
}

TEST(Plan, RefusesWhatCannotBeValidated) {
  const Dataset data = random_cohort(40, 2, 2);
  EXPECT_EQ(error_code([&] { plan_analysis(rows_of(data, {0, 1, 2, 3}), {}); }), "too_few_events");
  EXPECT_EQ(error_code([&] { plan_analysis(data, {.horizon = 1e9}); }), "bad_horizon");
  EXPECT_EQ(error_code([&] { plan_analysis(data, {.method = Method::column, .groups = Vector::Ones(40)}); }),
            "bad_folds");
  const Dataset tied{data.table, Outcome::from_times(Vector::Ones(40), Vector::Ones(40))};
  EXPECT_EQ(error_code([&] { plan_analysis(tied, {}); }), "no_pairs");
}

TEST(Summary, AHoldOutHasTheConcordanceOfItsRowsAndFindsTheColumnThatMatters) {
  const Dataset data = random_cohort(120, 3, 3);
  const Plan plan = plan_analysis(data, {.method = Method::hold_out, .share = 0.5});
  const SplitResult split =
      fit_split(data, {plan.choices[1], plan.protocol, plan.assignments[0], 0, 0, true});
  const ModelSummary summary = summarise_model(data.outcome, plan.protocol, {split.evaluation}, {});

  const Table table = data.table.subset(plan.test_rows, {0, 1, 2});
  const Vector scores = pipeline_scores(split.refit.value_or(Refit{}).pipeline, table).col(0);
  const Estimate expected = concordance(data.outcome.subset(plan.test_rows), scores).value_or(Estimate{});
  const Pooled found = summary.standing.value_or(Standing{}).concordance;
  EXPECT_NEAR(found.estimate, expected.estimate, 1e-14);
  EXPECT_NEAR(found.standard_error, expected.standard_error(), 1e-14);
  EXPECT_EQ(summary.importance.at(0).column, "x0");
  EXPECT_FALSE(summary.risk_groups.value_or(GroupCurves{}).log_rank);
}

TEST(Summary, SaysThatAFoldFailed) {
  const Dataset data = random_cohort(60, 2, 4);
  const Plan plan = plan_analysis(data, {.folds = 3, .repeats = 1, .explain = false});
  Evaluations splits(3);
  for (const int fold : {0, 2})
    splits[fold] = fit_split(data, {plan.choices[1], plan.protocol, plan.assignments[0], 0, fold}).evaluation;
  const ModelSummary summary = summarise_model(data.outcome, plan.protocol, splits, {});
  EXPECT_EQ(summary.warnings.at(0).code, "failed_folds");
  const Vector& folds = summary.causes[0].fold_concordance;
  EXPECT_TRUE(std::isnan(folds[1]));
  EXPECT_DOUBLE_EQ(summary.causes[0].concordance.value_or(Interval{}).estimate, (folds[0] + folds[2]) / 2);
}

}  // namespace
}  // namespace survsvm
