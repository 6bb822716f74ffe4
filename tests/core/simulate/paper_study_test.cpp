#include "core/simulate/paper_study.hpp"

#include <gtest/gtest.h>

namespace survsvm {
namespace {

PaperRun small_run() {
  return {{.training_sets = 2,
           .test_sets = 2,
           .folds = 2,
           .inner_folds = 2,
           .costs = Vector{{1, 10}},
           .sigmas = Vector{{2, 4}}},
          {{"kernel-cox", Kernel{KernelType::gaussian}}, {"penalty"}},
          1};
}

}  // namespace

TEST(PaperStudy, TheGridWalksCostsUpwardWithinEachSigma) {
  const PaperRun run = small_run();
  EXPECT_EQ(paper_grid(run.method, run.protocol.costs, run.protocol.sigmas),
            (std::vector<PaperSetting>{{{"penalty", 1}, {"sigma", 2}},
                                       {{"penalty", 0.1}, {"sigma", 2}},
                                       {{"penalty", 1}, {"sigma", 4}},
                                       {{"penalty", 0.1}, {"sigma", 4}}}));
}

TEST(PaperStudy, StepTwoTakesTheFirstOfTheBestMeanAccuracies) {
  const std::vector<Vector> accuracies{Vector{{1, 0.5, 0.75, 0.5}}, Vector{{0, 0.75, 0.5, 0.5}}};
  const PaperSummary summary = test_on_simulation(small_run(), {.rows = 30, .features = 4}, accuracies);
  EXPECT_EQ(summary.chosen, (PaperSetting{{"penalty", 0.1}, {"sigma", 2}}));
  EXPECT_EQ(summary.fits.all, 2);
  EXPECT_EQ(summary.mean.size(), 7);
}

TEST(PaperStudy, AFitDoesNotSeeItsTestRows) {
  Random random(1);
  const TrainingSet cohort = Simulator({.rows = 60, .features = 2}).draw(random).data;
  Dataset data{{60, cohort.x.reshaped(), cohort.names, {{}, {}}}, cohort.outcome};
  PaperSplit split{data, 18, {}, {{}, {}}};
  for (int row = 0; row < 60; ++row) (row < 30 ? split.training : split.tests[row / 45]).push_back(row);
  const auto metrics = [&] {
    return paper_trials(split, small_run().method, {{{"penalty", 1}, {"sigma", 2}}})[0].metrics;
  };
  const std::vector<Vector> before = metrics();
  data.table.column(0).tail(15) *= -100;
  EXPECT_EQ(metrics().at(0), before.at(0));
  EXPECT_NE(metrics().at(1), before.at(1));
}

TEST(PaperStudy, ARepeatIsTheMeanOfItsFoldsThatCouldBeScored) {
  // The repeats are 0.6 and 0.9, so the deviation is 0.3 / sqrt(2).
  const PaperSummary summary =
      summarise_repeats(small_run(), {{{{"cost", 1}}, {Vector{{0.5}}}, {.all = 1}},
                                      {{{"cost", 10}}, {Vector{{0.7}}}, {.all = 1}},
                                      {{{"cost", 10}}, {}, {.all = 1, .failed = 1}},
                                      {{{"cost", 10}}, {Vector{{0.9}}}, {.all = 1}}});
  EXPECT_DOUBLE_EQ(summary.mean[0], 0.75);
  EXPECT_DOUBLE_EQ(summary.deviation[0], 0.3 / std::sqrt(2.0));
  EXPECT_EQ(summary.chosen, (PaperSetting{{"cost", 10}}));
  EXPECT_EQ(summary.fits.failed, 1);
}

}  // namespace survsvm
