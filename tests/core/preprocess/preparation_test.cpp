#include "core/preprocess/preparation.hpp"

#include <gtest/gtest.h>

#include "core/base/vectors.hpp"
#include "core/preprocess/screening.hpp"
#include "tests/core/cohorts.hpp"
#include "tests/core/support.hpp"

namespace survsvm {
namespace {

TEST(Preparation, LearnsTheMedianAndScaleFromTrainingRowsOnly) {
  // Training: 1, 2, 6 and a gap, which becomes 2. The mean is 2.75 and the variance 14.75 / 4.
  const Table table = table_of({{1, 2, 6, kMissing, 1000}});
  const Preparation preparation = learn_preparation(table, {0, 1, 2, 3}, {0}, Coding::dummies);
  const Matrix x = standard_features(preparation, table, {3, 4});
  EXPECT_NEAR(x(0, 0), -0.75 / std::sqrt(14.75 / 4), 1e-7);
  EXPECT_NEAR(x(1, 0), 997.25 / std::sqrt(14.75 / 4), 1e-7);
}

TEST(Preparation, GivesAnUnseenOrMissingCategoryTheCommonestLevel) {
  Table table = table_of({{0, 2, 2, 1, kMissing, 7}});
  table.levels[0] = {"a", "b", "c"};
  const Preparation preparation = learn_preparation(table, {0, 1, 2}, {0}, Coding::dummies);
  EXPECT_EQ(feature_names(preparation, table), std::vector<std::string>{"x0: c vs a"});
  EXPECT_EQ(coded_features(preparation, table, all_rows(6)).col(0), Vector({{0, 1, 1, 1, 1, 1}}));
}

TEST(Preparation, KeepsCategoriesAsCodesForTheClinicalKernel) {
  const Dataset data = random_cohort(30, 2, 1);
  const Rows rows = all_rows(30);
  const TrainingSet set = training_set(learn_preparation(data.table, rows, {0, 1}, Coding::codes), data.table,
                                       rows, data.outcome);
  EXPECT_EQ(set.categories, std::vector<int>{1});
  EXPECT_EQ(set.x.col(1), data.table.column(1));
}

TEST(Preparation, DropsConstantAndEmptyColumns) {
  const Table table = table_of({{3, 3, kMissing}, {kMissing, kMissing, kMissing}, {1, 2, 3}});
  const Preparation preparation = learn_preparation(table, all_rows(3), all_rows(3), Coding::dummies);
  ASSERT_EQ(preparation.size(), 1);
  EXPECT_EQ(preparation[0].source, 2);
}

TEST(Preparation, GivesTheSameBitsInAnyUnit) {
  const Dataset data = random_cohort(200, 3, 2);
  const Rows rows = all_rows(200);
  const auto features = [&](double unit) {
    Table table = data.table;
    table.column(0) *= unit;
    return standard_features(learn_preparation(table, rows, {0}, Coding::dummies), table, rows);
  };
  for (const double unit : {1e-200, 0.001, 17.1, 1e200}) EXPECT_EQ(features(unit), features(1)) << unit;
}

TEST(Preparation, DropsTheLaterOfColumnsThatHoldTheSameInformation) {
  const Table table = table_of({{1, 2, 3, 5, 4}, {0, 1, 0, 1, 1}, {2, 5, 6, 11, 9}, {4, 1, 1, 2, 9}});
  Preparation preparation = learn_preparation(table, all_rows(5), all_rows(4), Coding::dummies);
  EXPECT_EQ(drop_aliased(preparation, table, all_rows(5)), std::vector<std::string>{"x2"});
  EXPECT_EQ(feature_count(preparation), 3);
}

TEST(Table, RefusesAnInfiniteCell) {
  EXPECT_EQ(error_code([] { table_of({{1, kInfinity}}).check(); }), "bad_value");
}

TEST(Screening, GehanScoresCountWhoIsKnownToOutlastWhom) {
  // The event at 1 precedes all three; the row censored at 2 follows one; the event at 3 follows one and
  // precedes one; the row censored at 4 follows two.
  const Outcome outcome = Outcome::from_times(Vector{{1, 2, 3, 4}}, Vector{{1, 0, 1, 0}});
  EXPECT_EQ(gehan_scores(outcome), Vector({{3, -1, 0, -2}}));
}

TEST(Screening, FindsTheColumnWithTheSignalAmongNoise) {
  Dataset data = random_cohort(80, 60, 3);
  data.table.column(1).setConstant(4);
  const std::vector<int> ranked = strongest_columns(data.table, all_rows(80), data.outcome, all_rows(60), 60);
  EXPECT_EQ(ranked.front(), 0);
  EXPECT_EQ(ranked.back(), 1);
}

TEST(RowOrder, IsTheSameForAnyOrderOfTheFile) {
  const Dataset data = random_cohort(150, 3, 4);
  Rows shuffle = all_rows(150);
  Random(1).shuffle(shuffle);
  EXPECT_EQ(gather(shuffle, every_row(rows_of(data, shuffle))), every_row(data));
}

TEST(RowOrder, TellsCopiesFromPatientsWhoAgreeByChance) {
  const Dataset fine = random_cohort(100, 3, 5);
  Rows with_copies = all_rows(100);
  with_copies.insert(with_copies.end(), {3, 3, 50});
  const Dataset copied = rows_of(fine, with_copies);
  EXPECT_EQ(patient_numbers(copied, every_row(copied)).back(), 99);

  const Dataset coarse{fine.table.subset(all_rows(100), {2}), fine.outcome};
  EXPECT_EQ(patient_numbers(coarse, every_row(coarse)).back(), 99);
}

}  // namespace
}  // namespace survsvm
