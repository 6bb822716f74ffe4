#include "core/base/steps.hpp"
#include "core/estimators/aalen_johansen.hpp"
#include "core/estimators/column_summary.hpp"
#include "core/estimators/group_curves.hpp"
#include "core/estimators/grouping.hpp"
#include "core/estimators/log_rank.hpp"
#include "core/estimators/turnbull.hpp"
#include "core/simulate/simulator.hpp"
#include "tests/core/estimators/reference.hpp"

namespace survsvm {

TEST(KaplanMeier, CensoredAtAnEventTimeIsStillAtRisk) {
  // Four at risk at t = 2 and one dies: 3/4. Two at risk at t = 5 and one dies: 3/4 * 1/2.
  const Outcome outcome = Outcome::from_times(Vector{{2, 2, 5, 7}}, Vector{{1, 0, 1, 0}});
  const KaplanMeier curve = kaplan_meier(outcome);
  EXPECT_EQ(curve.at(1.9), 1);
  EXPECT_EQ(curve.before(5), 3.0 / 4);
  EXPECT_EQ(curve.at(5), 3.0 / 8);
  EXPECT_EQ(curve.at(100), 3.0 / 8);
  // The death at t = 2 comes first, so three could be censored then.
  EXPECT_DOUBLE_EQ(censoring_curve(outcome).at(2), 2.0 / 3);
}

TEST(KaplanMeier, MedianIsTheMiddleOfAStretchAtOneHalf) {
  const auto median = [](const Vector& event) {
    return survival_median(survival_curve(kaplan_meier(Outcome::from_times(Vector{{1, 2, 3, 4}}, event))))
        .estimate;
  };
  EXPECT_EQ(median(Vector{{1, 1, 1, 1}}), 2.5);
  EXPECT_EQ(median(Vector{{1, 1, 0, 0}}), 2);
  EXPECT_EQ(median(Vector{{1, 0, 0, 0}}), std::nullopt);
}

TEST(KaplanMeier, RefusesIntervals) {
  EXPECT_EQ(error_code([] { kaplan_meier(r_interval_outcome()); }), "unsupported_censoring");
}

TEST(GroupCurves, KaplanMeierAndLogRankEqualR) {
  const GroupCurves curves =
      group_curves(r_outcome(), {.by = r_stage(), .times = Vector{{0, 5, 10, 15}}, .restricted_to = 15});
  ASSERT_EQ(curves.groups.size(), 3);
  for (int level = 0; level < 3; ++level) {
    const GroupCurve& group = curves.groups[level];
    const Json& r = r_answers()["byStage"][level];
    expect_values(group.curve.time, r["time"].get<Vector>());
    expect_values(group.curve.estimate, r["survival"].get<Vector>());
    expect_values(group.curve.lower, r["lower"].get<Vector>());
    expect_values(group.curve.upper, r["upper"].get<Vector>());
    expect_values(group.table.at_risk, r["atRiskAt"].get<Vector>());
    expect_values(group.table.at_risk + group.table.events + group.table.censored,
                  Vector::Constant(4, group.rows));
    const Json& summary = r["summary"];
    const RestrictedMean mean = group.restricted_mean.value_or(RestrictedMean{});
    expect_values(Vector{{group.median.estimate.value_or(kMissing), group.median.lower.value_or(kMissing),
                          group.median.upper.value_or(kMissing), group.median_follow_up.value_or(kMissing),
                          mean.estimate, mean.standard_error}},
                  Json{summary["median"], summary["0.95LCL"], summary["0.95UCL"], r["followUp"],
                       summary["rmean"], summary["se(rmean)"]}
                      .get<Vector>());
  }
  const ChiSquareTest test = curves.log_rank.value_or(ChiSquareTest{});
  EXPECT_NEAR(test.statistic, r_answers()["logRank"]["statistic"], 1e-8);
  EXPECT_NEAR(test.p_value, r_answers()["logRank"]["pValue"], 1e-8);
}

TEST(GroupCurves, TimesAreRoundInTheirUnit) {
  const auto times = [](double end, const GroupOptions& options) {
    return group_curves(Outcome::from_times(Vector{{1, end}}, Vector{{1, 0}}), options).times;
  };
  expect_values(times(70, {}), Vector{{0, 10, 20, 30, 40, 50, 60, 70}});
  expect_values(times(70, {.in_months = true}), Vector{{0, 12, 24, 36, 48, 60}});
  expect_values(times(300, {.in_months = true}), Vector{{0, 60, 120, 180, 240, 300}});
  expect_values(times(70, {.until = 14, .in_months = true}), Vector{{0, 3, 6, 9, 12}});
  expect_values(times(1.3, {.in_months = true}), Vector{{0, 0.2, 0.4, 0.6, 0.8, 1, 1.2}});
  expect_values(times(4556, {}), Vector{{0, 1000, 2000, 3000, 4000}});
  expect_values(times(70, {.until = 0}), Vector::Zero(1));
  EXPECT_THROW(times(70, {.until = -1}), Error);
}

TEST(GroupCurves, HazardRatiosEqualR) {
  const GroupCurves curves = group_curves(r_outcome(), {.by = r_stage()});
  EXPECT_FALSE(curves.groups[0].hazard_ratio);
  for (int level = 1; level < 3; ++level) {
    const HazardRatio ratio = curves.groups[level].hazard_ratio.value_or(HazardRatio{});
    expect_values(Vector{{ratio.estimate, ratio.lower, ratio.upper}},
                  r_answers()["stageRatios"][level - 1].get<Vector>());
  }
}

TEST(GroupCurves, AGroupWithNoEventsHasNoHazardRatioAndSwaysNoOther) {
  // Groups 0 and 2 have the same times, so their ratio is 1.
  const Outcome outcome = Outcome::from_times(Vector{{1, 2, 3, 3, 1, 2}}, Vector{{1, 1, 0, 0, 1, 1}});
  const auto ratios = [&](const Vector& arms) {
    return group_curves(outcome, {.by = Column{"arm", arms}}).groups;
  };
  const std::vector<GroupCurve> groups = ratios(Vector{{0, 0, 1, 1, 2, 2}});
  EXPECT_FALSE(groups[1].hazard_ratio);
  EXPECT_NEAR(groups[2].hazard_ratio.value_or(HazardRatio{}).estimate, 1, 1e-12);
  EXPECT_FALSE(ratios(Vector{{1, 1, 0, 0, 2, 2}})[2].hazard_ratio);
  // Every event of one group comes before any of the other.
  EXPECT_FALSE(ratios(Vector{{0, 1, 1, 1, 0, 1}})[1].hazard_ratio);
}

TEST(Grouping, WholeNumbersGetWholeCuts) {
  // The thirds are 2.67 and 4.33.
  EXPECT_EQ(quantile_cuts(Vector::LinSpaced(6, 1, 6), 3), (Vector{{2, 4}}));
}

TEST(Grouping, CutsWhereItIsToldAndLeavesOutEmptyRanges) {
  const Column age{"age", Vector{{40, 65, 66, kMissing, 90}}};
  const Grouping grouping = group_by(age, 3, Vector{{80, 65, 20, 65}});
  EXPECT_EQ(grouping.labels, (std::vector<std::string>{"> 20 to 65", "> 65 to 80", "> 80"}));
  EXPECT_EQ(grouping.rows, (std::vector<Rows>{{0, 1}, {2}, {4}}));
  EXPECT_EQ(error_code([&] { group_by(age, 3, Vector{{kMissing}}); }), "bad_parameter");
}

TEST(GroupCurves, AalenJohansenEqualsR) {
  const Outcome outcome = r_competing_outcome();
  const GroupCurves curves = group_curves(outcome, {.by = r_stage()});
  EXPECT_EQ(curves.estimator, Estimator::aalen_johansen);
  for (int level = 0; level < 3; ++level) {
    const GroupCurve& group = curves.groups[level];
    const RiskTable table = risk_table(outcome.subset(group_by(r_stage(), 3).rows[level]), 3);
    for (int cause = 0; cause < 3; ++cause) {
      const Json& r = r_answers()["incidenceByStage"][level][cause];
      const Curve& curve = cause == 0 ? group.curve : group.competing[cause - 1];
      expect_values(curve.estimate, r["estimate"].get<Vector>());
      expect_values(aalen_johansen(table, cause).variance.cwiseSqrt(), r["standardError"].get<Vector>());
      expect_values(curve.lower, r["lower"].get<Vector>());
      expect_values(curve.upper, r["upper"].get<Vector>());
    }
  }
}

TEST(GroupCurves, CountsMissingValuesAndEndsTablesAtRoundTimes) {
  const Outcome outcome = Outcome::from_times(Vector{{0.2, 0.6, 0.9, 1.3}}, Vector{{1, 1, 1, 0}});
  const GroupCurves curves = group_curves(outcome, {.by = Column{"dose", Vector{{5, 5, kMissing, 5}}}});
  EXPECT_EQ(curves.missing, 1);
  EXPECT_FALSE(curves.log_rank);
  EXPECT_EQ(curves.times, (Vector{{0, 0.2, 0.4, 0.6, 0.8, 1, 1.2}}));
  EXPECT_EQ(curves.groups[0].table.at_risk, (Vector{{3, 3, 2, 2, 1, 1, 1}}));
  expect_values(curves.groups[0].censored_estimate, Vector{{1.0 / 3}});
}

TEST(LogRank, LeavesOutAGroupThatIsGoneBeforeAnyEvent) {
  // Rows 1 and 2: at t = 2, observed 1, expected 1/2 and variance 1/4, so chi-square is 1.
  const Outcome outcome = Outcome::from_times(Vector{{1, 2, 3}}, Vector{{0, 1, 1}});
  const ChiSquareTest test = log_rank(outcome, {{0}, {1}, {2}}).value_or(ChiSquareTest{});
  EXPECT_DOUBLE_EQ(test.statistic, 1);
  EXPECT_EQ(test.degrees, 1);
}

TEST(Turnbull, SharesAnOverlappingRowBetweenIntervals) {
  // Masses p on (0, 1] and 1 - p on (2, 3] give the likelihood p (1 - p)^2, as (0, 3] covers both. So p =
  // 1/3.
  const Turnbull curve = turnbull(Outcome::from_bounds(Vector{{-kInfinity, 2, 2, 0}}, Vector{{1, 3, 3, 3}}));
  expect_values(curve.time, Vector{{1, 3}});
  expect_values(curve.survival, Vector{{2.0 / 3, 0}}, 1e-7);
}

TEST(Turnbull, IsKaplanMeierUnderRightCensoring) {
  const Turnbull curve = turnbull(r_outcome());
  const KaplanMeier expected = kaplan_meier(r_outcome());
  expect_values(curve.survival, curve.time.unaryExpr([&](double time) { return expected.at(time); }), 1e-6);
}

TEST(Turnbull, IsAtLeastAsLikelyAsRs) {
  const Outcome outcome = r_interval_outcome();
  const Turnbull curve = turnbull(outcome);
  double likelihood = 0;
  for (Index row = 0; row < outcome.size(); ++row) {
    const Index from = (outcome.event(row) ? steps_before : steps_through)(curve.time, outcome.lower[row]);
    const double upper = outcome.upper[row];
    likelihood +=
        std::log(value_after(curve.survival, from, 1) -
                 (upper == kInfinity ? 0 : value_after(curve.survival, steps_through(curve.time, upper), 1)));
  }
  EXPECT_NEAR(likelihood, -curve.summary.objective, 1e-9);
  EXPECT_GE(likelihood, r_answers()["turnbullLoglik"].get<double>());
}

TEST(Turnbull, ConvergesOnUntiedVisits) {
  for (const int visits : {1, 4, 30}) {
    Random random(visits);
    const Outcome outcome = Simulator({.features = 1, .visits = visits}).draw(random).data.outcome;
    EXPECT_TRUE(turnbull(outcome).summary.converged) << visits;
  }
}

TEST(Grouping, CutsNumbersAtQuantilesAndLeavesNoGroupEmpty) {
  const Grouping thirds = group_by({"age", Vector::LinSpaced(7, 10, 70)}, 3);
  EXPECT_EQ(thirds.labels, (std::vector<std::string>{"≤ 30", "> 30 to 50", "> 50"}));
  EXPECT_EQ(thirds.rows, (std::vector<Rows>{{0, 1, 2}, {3, 4}, {5, 6}}));
  Vector capped = Vector::Constant(30, 100);
  capped.head(6) = Vector::LinSpaced(6, 1, 6);
  EXPECT_EQ(group_by({"score", capped}, 3).labels, (std::vector<std::string>{"≤ 6", "> 6"}));
  EXPECT_EQ(quantile_cuts(Vector::Ones(5), 3).size(), 0);
}

TEST(Grouping, PoolsRareCategoriesAndRefusesUnknownOnes) {
  Column site{"site", Vector::LinSpaced(20, 0, 19), std::vector<std::string>(20, "a")};
  const Grouping grouping = group_by(site, 3);
  EXPECT_EQ(grouping.labels.back(), "9 other categories");
  EXPECT_EQ(grouping.rows.back().size(), 9);
  site.values[0] = 20;
  EXPECT_EQ(error_code([&] { group_by(site, 3); }), "bad_input");
}

TEST(ColumnSummary, DescribesNumbersAndCategories) {
  const ColumnSummary summary = summarise_column({"grade", Vector{{1, 2, kMissing, 2, 5}}});
  EXPECT_EQ(summary.missing, 1);
  EXPECT_EQ(summary.counts, (Vector{{1, 2, 0, 0, 1}}));
  const NumericSummary n = summary.numeric.value_or(NumericSummary{});
  expect_values(Vector{{n.mean, n.standard_deviation, n.lower_quartile, n.median, n.upper_quartile}},
                Vector{{2.5, std::sqrt(3.0), 1.75, 2, 2.75}});
  EXPECT_EQ(n.values, (Vector{{1, 2, 5}}));
  EXPECT_EQ(n.value_counts, (Vector{{1, 2, 1}}));
  EXPECT_EQ(n.edges, Vector::LinSpaced(6, 1, 6));
  EXPECT_EQ(summarise_column({"sex", Vector{{1, 1, kMissing}}, {"F", "M"}}).counts, (Vector{{0, 2}}));
  EXPECT_EQ(summarise_column({"same", Vector::Constant(3, 0.5)}).counts, Vector::Constant(1, 3));
  EXPECT_FALSE(summarise_column({"empty", Vector::Constant(3, kMissing)}).numeric);
}

}  // namespace survsvm
