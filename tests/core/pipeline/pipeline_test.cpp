#include "core/pipeline/pipeline.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "core/base/vectors.hpp"
#include "core/estimators/cox_regression.hpp"
#include "tests/core/cohorts.hpp"
#include "tests/core/support.hpp"
#include "wasm/bindings/analysis_codec.hpp"

namespace survsvm {
namespace {

const PipelineOptions kQuickPipeline{.inner_folds = 2};

bool has_code(const Diagnostics& diagnostics, const std::string& code) {
  return std::ranges::count(diagnostics, code, &Diagnostic::code) > 0;
}

TEST(Folds, ShareOutRowsAndEventsEvenly) {
  const Dataset data = random_cohort(103, 2, 1);
  const Rows order = every_row(data);
  Random random(1);
  const Rows folds = stratified_folds(data, order, 5, random);
  for (int fold = 0; fold < 5; ++fold) {
    const Outcome held_out = data.outcome.subset(gather(order, split_off(folds, fold).held_out));
    EXPECT_NEAR(held_out.size(), 103.0 / 5, 0.99);
    EXPECT_NEAR(held_out.event_count(), data.outcome.event_count() / 5.0, 0.99);
  }
  EXPECT_EQ(std::ranges::count(stratified_hold_out(data, order, 0.3, random), 0), 31);
}

TEST(Folds, KeepACopiedRowWithItsOriginal) {
  Rows twice = all_rows(80);
  for (int& row : twice) row /= 2;
  const Dataset data = rows_of(random_cohort(40, 3, 2), twice);
  Random random(1);
  const Rows folds = stratified_folds(data, every_row(data), 5, random);
  for (int position = 0; position < 80; position += 2) EXPECT_EQ(folds[position], folds[position + 1]);
}

TEST(Pipeline, IsIdenticalWhateverTheHeldOutRowsHold) {
  const Dataset data = random_cohort(45, 5, 3);
  Dataset changed = data;
  for (int column = 0; column < 4; ++column) changed.table.column(column).tail(15).setConstant(1e6);
  changed.outcome.lower.tail(15).setConstant(5000);
  changed.outcome.upper.tail(15).setConstant(5000);
  const Rows training = canonical_order(data, all_rows(30));
  const PipelineOptions screening{.inner_folds = 2, .screening = 3};
  for (const char* const model : {"recommended", "cox", "wsvm"}) {
    const Choice choice{.spec = {model}, .extend_grid = false};
    EXPECT_EQ(Json(fit_pipeline(data, training, choice, screening).pipeline),
              Json(fit_pipeline(changed, training, choice, screening).pipeline))
        << model;
  }
}

TEST(Pipeline, TextbookCoxKeepsItsOwnCoefficients) {
  const Dataset data = random_cohort(60, 2, 4);
  const Rows rows = every_row(data);
  const FittedPipeline fitted = fit_pipeline(data, rows, {.spec = {"cox"}}, kQuickPipeline);
  const Scorer& scorer = fitted.pipeline.scorers[0];
  const Matrix x = coded_features(scorer.preparation, data.table, all_rows(60));
  const Vector expected = x * cox_regression({x, data.outcome}, Ties::efron, 1e-12).coefficients;
  const Vector log_hazard =
      fitted.pipeline.calibration.causes[0].slope * scorer.scores(data.table, all_rows(60));
  const Vector gap = log_hazard - expected;
  EXPECT_LT(gap.maxCoeff() - gap.minCoeff(), 1e-6);
}

TEST(Pipeline, CoxTurnsToRidgeWhenColumnsOutnumberEventsAndSaysSo) {
  const Dataset data = random_cohort(24, 30, 5);
  const FittedPipeline fitted = fit_pipeline(data, every_row(data), {.spec = {"cox"}}, kQuickPipeline);
  EXPECT_EQ(fitted.spec.model, "kernel-cox");
  EXPECT_TRUE(has_code(fitted.diagnostics, "ridge"));
}

TEST(Pipeline, CoxLeavesOutACopiedColumnAndStaysTheTextbookFit) {
  Dataset data = random_cohort(60, 4, 6);
  data.table.column(2) = 1000 * data.table.column(1);
  const FittedPipeline fitted = fit_pipeline(data, every_row(data), {.spec = {"cox"}}, kQuickPipeline);
  EXPECT_EQ(fitted.spec.model, "cox");
  EXPECT_EQ(fitted.columns, (std::vector<int>{0, 1, 3}));
  EXPECT_TRUE(has_code(fitted.diagnostics, "aliased_columns"));
}

TEST(Pipeline, NamesACompetingCauseWithTooFewEvents) {
  Dataset data = random_cohort(50, 2, 7);
  data.outcome.competing.assign(50, 0);
  const auto censored = std::find(data.outcome.upper.begin(), data.outcome.upper.end(), kInfinity);
  data.outcome.competing[censored - data.outcome.upper.begin()] = 1;
  const FittedPipeline fitted =
      fit_pipeline(data, every_row(data), {.spec = {"cox"}}, {.causes = {"death", "transplant"}});
  ASSERT_TRUE(has_code(fitted.diagnostics, "cause_not_modelled"));
  EXPECT_NE(fitted.diagnostics[0].message.find("\"transplant\""), std::string::npos);
  EXPECT_FALSE(fitted.pipeline.scorers[1].model);
}

TEST(Tuning, AWinnerOnTheEdgeExtendsTheGridOnlyIfAsked) {
  // Both widths are far too small for these rows, so the larger wins.
  const Dataset data = random_cohort(60, 3, 8);
  Choice choice{.spec = {"rank-squared", Kernel{KernelType::gaussian}, {{"cost", 0.01}}},
                .grid = {{"sigma", {0.05, 0.15}}}};
  const auto widths = [&] {
    return fit_pipeline(data, every_row(data), choice, kQuickPipeline)
        .tuning.value_or(TuningReport{})
        .axes.at(0)
        .values;
  };
  EXPECT_EQ(widths(), (std::vector{0.05, 0.15}));
  choice.extend_grid = true;
  EXPECT_NEAR(widths().at(2), 0.45, 1e-12);
}

TEST(Choice, RefusesWhatAModelCannotTake) {
  EXPECT_EQ(error_code([] { named_choices({{.spec = {"rank-squared"}}}, true); }), "unsupported_censoring");
  EXPECT_EQ(error_code([] { search_for({.spec = {"cox"}, .grid = {{"cost", {1}}}}, false, 100, {}); }),
            "bad_parameter");
}

TEST(Pipeline, PercentilesInterpolateAndSplitTies) {
  const Pipeline pipeline{.percentiles = Vector{{0, 1, 1, 1, 3}}};
  EXPECT_EQ(score_percentiles(pipeline, Vector{{-1, 0.5, 1, 2, 4}}), Vector({{0, 12.5, 50, 87.5, 100}}));
}

}  // namespace
}  // namespace survsvm
