#include "core/metrics/concordance.hpp"
#include "core/metrics/discrimination.hpp"
#include "core/metrics/probability.hpp"
#include "tests/core/estimators/reference.hpp"

namespace survsvm {
namespace {

Estimate defined(const std::optional<Estimate>& estimate) { return estimate.value_or(Estimate{kMissing}); }

}  // namespace

TEST(Concordance, HarrellAndUnoEqualROnTies) {
  const Outcome outcome = r_outcome();
  const Estimate harrell = defined(concordance(outcome, r_column("risk")));
  EXPECT_NEAR(harrell.estimate, r_answers()["harrell"]["estimate"], 1e-12);
  EXPECT_NEAR(harrell.standard_error(), r_answers()["harrell"]["standardError"], 1e-12);
  const Json& r = r_answers()["uno"];
  const Estimate uno =
      defined(uno_concordance(outcome, r_column("risk"), censoring_curve(outcome), r["horizon"]));
  EXPECT_NEAR(uno.estimate, r["estimate"], 1e-12);
  EXPECT_NEAR(uno.standard_error(), r["standardError"], 1e-12);
}

TEST(Concordance, OfIntervalsEqualsACountOfAllPairs) {
  const Outcome outcome = r_interval_outcome();
  const Vector risk = r_column("risk");
  Vector agreeing = Vector::Zero(risk.size());
  Vector pairs = Vector::Zero(risk.size());
  for (Index i = 0; i < risk.size(); ++i) {
    for (Index j = 0; j < risk.size(); ++j) {
      if (outcome.event(j) ? outcome.upper[i] >= outcome.lower[j] : outcome.upper[i] > outcome.lower[j])
        continue;
      for (const Index member : {i, j}) {
        agreeing[member] += risk[i] == risk[j] ? 0.5 : risk[i] > risk[j];
        ++pairs[member];
      }
    }
  }
  const Estimate result = defined(concordance(outcome, risk));
  EXPECT_NEAR(result.estimate, agreeing.sum() / pairs.sum(), 1e-14);
  expect_values(result.influence, 2 * (agreeing - result.estimate * pairs) / pairs.sum(), 1e-14);
}

TEST(Concordance, NeedsAPairAndARiskForEveryRow) {
  const Outcome tied = Outcome::from_times(Vector::Ones(2), Vector::Ones(2));
  EXPECT_FALSE(concordance(tied, Vector{{1, 2}}));
  EXPECT_EQ(error_code([&] { concordance(tied, Vector{{1, kMissing}}); }), "missing_value");
  EXPECT_EQ(error_code([&] { concordance(tied, Vector::Ones(3)); }), "length_mismatch");
}

TEST(MetricsAtATime, EqualROnTiesWithAndWithoutCompetingRisks) {
  for (const auto& [kind, outcome] :
       {std::pair{"single", r_outcome()}, std::pair{"competing", r_competing_outcome()}}) {
    const Json& r = r_answers()["atTime"][kind];
    const Status status = weighted_status(outcome, censoring_curve(outcome), r["time"]);
    expect_values(status.weight, r["weight"].get<Vector>());
    EXPECT_NEAR(defined(auc(status, r_column("risk"))).estimate, r["auc"], 1e-12);
    EXPECT_NEAR(defined(brier_score(status, r_column("probability"))).estimate, r["brier"], 1e-12);
    EXPECT_NEAR(defined(calibration_slope(status, r_column("probability"))).estimate, r["slope"], 1e-8);
  }
}

TEST(MetricsAtATime, EqualScikitSurvivalWithoutTiedTimes) {
  const Json peer = read_reference("statistics-sksurv.json");
  const Outcome outcome = Outcome::from_times(r_column("untied"), r_column("event"));
  const KaplanMeier censoring = censoring_curve(outcome);
  const Vector times = peer["times"].get<Vector>();
  std::vector<std::optional<Estimate>> scores;
  for (Index i = 0; i < times.size(); ++i) {
    const Status status = weighted_status(outcome, censoring, times[i]);
    scores.push_back(brier_score(status, 1 - (1 - r_column("probability").array()).pow(times[i] / 8)));
    EXPECT_NEAR(defined(scores.back()).estimate, peer["brier"][i], 1e-12);
    EXPECT_NEAR(defined(auc(status, r_column("risk"))).estimate, peer["auc"][i], 1e-12);
  }
  EXPECT_NEAR(defined(mean_over_time(times, scores)).estimate, peer["integratedBrier"], 1e-12);
  EXPECT_NEAR(defined(uno_concordance(outcome, r_column("risk"), censoring, 12)).estimate, peer["uno"],
              1e-12);
}

TEST(MetricsAtATime, WeightsGiveBackTheCohortsCurveEvenAtATiedTime) {
  const Outcome outcome = r_outcome();
  const Status status = weighted_status(outcome, censoring_curve(outcome), 8);
  EXPECT_NEAR(status.weight.mean(), 1, 1e-12);
  EXPECT_NEAR(status.weight.dot(status.event) / outcome.size(), 1 - kaplan_meier(outcome).at(8), 1e-12);
}

TEST(MetricsAtATime, InfluenceIsTheDerivativeInARowsWeight) {
  const Outcome outcome = r_outcome();
  const Status status = weighted_status(outcome, censoring_curve(outcome), 8);
  const Vector p = r_column("probability");
  const auto all_metrics = [&](const Status& s) {
    const HorizonMetrics m = horizon_metrics(s, p, 0.5).value_or(HorizonMetrics{});
    return std::vector{m.accuracy,
                       m.matthews,
                       m.mutual_information,
                       m.auc,
                       m.sensitivity,
                       m.specificity,
                       m.f1,
                       defined(brier_score(s, p)),
                       defined(calibration_slope(s, p))};
  };
  const Vector direction = r_column("marker");
  const auto moved = [&](double step) {
    return all_metrics({status.event, status.weight.array() * (1 + step * direction.array())});
  };
  const auto here = all_metrics(status);
  const auto ahead = moved(1e-4);
  const auto behind = moved(-1e-4);
  for (std::size_t i = 0; i < here.size(); ++i) {
    EXPECT_NEAR(here[i].influence.dot(direction), (ahead[i].estimate - behind[i].estimate) / 2e-4, 1e-6) << i;
  }
}

TEST(HorizonMetrics, ByHand) {
  // TP 2, FN 1, FP 1, TN 4; the last row is censored too early to count.
  const Outcome outcome =
      Outcome::from_times(Vector{{1, 2, 5, 6, 5, 7, 8, 9, 3}}, Vector{{1, 1, 1, 1, 0, 0, 0, 1, 0}});
  const Status status = known_status(outcome, 5);
  const Vector risk{{3, 2, -1, 1, -2, -2, -3, -4, 9}};
  const HorizonMetrics m = horizon_metrics(status, risk, 0).value_or(HorizonMetrics{});
  const auto entropy = [](double p) { return -p * std::log(p) - (1 - p) * std::log(1 - p); };
  const double information = 1 - (3 * entropy(1.0 / 3) + 5 * entropy(1.0 / 5)) / (8 * entropy(3.0 / 8));
  expect_values(Vector{{m.accuracy.estimate, m.matthews.estimate, m.mutual_information.estimate,
                        m.auc.estimate, m.sensitivity.estimate, m.specificity.estimate, m.f1.estimate}},
                Vector{{6.0 / 8, 7.0 / 15, information, 14.0 / 15, 2.0 / 3, 4.0 / 5, 2.0 / 3}}, 1e-14);
  EXPECT_EQ(horizon_metrics(status, risk, 10).value_or(m).matthews.estimate, 0);
  EXPECT_FALSE(horizon_metrics(known_status(outcome, 0.5), risk, 0));

  const RocCurve roc = roc_curve(status, risk);
  const Index steps = roc.sensitivity.size() - 1;
  const Vector widths = roc.false_positive_rate.tail(steps) - roc.false_positive_rate.head(steps);
  EXPECT_NEAR(widths.dot(roc.sensitivity.tail(steps) + roc.sensitivity.head(steps)) / 2, 14.0 / 15, 1e-14);
}

TEST(DecisionCurve, ByHand) {
  // At 0.2 the odds are 1/4, and the first three rows are treated: (2 - 1/4) / 4. Treating all: (2 - 2/4)
  // / 4.
  const DecisionCurve curve =
      decision_curve({Vector{{1, 1, 0, 0}}, Vector::Ones(4)}, Vector{{0.9, 0.2, 0.5, 0.1}});
  EXPECT_EQ(curve.threshold[19], 0.2);
  EXPECT_DOUBLE_EQ(curve.net_benefit[19], 1.75 / 4);
  EXPECT_DOUBLE_EQ(curve.treat_all[19], 1.5 / 4);
}

TEST(CalibrationPlot, ShowsEachGroupsOwnCurveWhileItIsFollowed) {
  // The low group has one death among three; the middle one is lost by t = 4; the high one all die.
  const Vector time{{1, 6, 7, 1, 2, 3, 1, 2, 3}};
  const Vector event{{1, 0, 0, 1, 0, 0, 1, 1, 1}};
  const Vector probability = Vector::LinSpaced(9, 0.1, 0.9);
  const CalibrationPlot plot = calibration_plot(Outcome::from_times(time, event), probability, 4);
  expect_values(plot.predicted, Vector{{0.2, 0.8}});
  expect_values(plot.observed, Vector{{1.0 / 3, 1}});
  // A competing event completes the middle group.
  const Outcome competing = Outcome::from_times(time, event, {0, 0, 0, 0, 0, 1, 0, 0, 0});
  expect_values(calibration_plot(competing, probability, 4).observed, Vector{{1.0 / 3, 1.0 / 3, 1}});
}

TEST(CalibrationSlope, IsUndefinedForConstantOrSeparatingPredictions) {
  const Status status{Vector{{1, 1, 0, 0}}, Vector::Ones(4)};
  EXPECT_FALSE(calibration_slope(status, Vector::Constant(4, 0.3)));
  EXPECT_FALSE(calibration_slope(status, Vector{{0.9, 0.8, 0.2, 0.1}}));
}

TEST(EvaluationTimes, StopWhileATenthAreStillFollowed) {
  const Outcome outcome = Outcome::from_times(Vector::LinSpaced(101, 0, 100), Vector::Ones(101));
  expect_values(evaluation_times(outcome, 3), Vector{{5, 47.5, 90}});
}

}  // namespace survsvm
