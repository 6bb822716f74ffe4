#include "core/calibration/calibration.hpp"

#include "core/estimators/aalen_johansen.hpp"
#include "core/estimators/kaplan_meier.hpp"
#include "core/estimators/turnbull.hpp"
#include "core/simulate/simulator.hpp"
#include "tests/core/estimators/reference.hpp"

namespace survsvm {

TEST(Calibration, EqualsRsCurvesFromACoxModelOfTheScore) {
  const Json& r = r_answers()["calibration"];
  const Calibration calibration = calibrate(r_outcome(), r_column("risk"));
  EXPECT_NEAR(calibration.causes[0].slope, r["slope"], 1e-8);
  expect_values(predict_curves(calibration, Vector{{-1, 0.5, 2}}, Vector{{2, 8, 15}}).survival,
                r["survival"].get<Matrix>());
  EXPECT_TRUE(calibration.diagnostics.empty());
}

TEST(Calibration, StopsAtTheEndOfFollowUp) {
  const Calibration calibration = calibrate(r_outcome(), r_column("risk"));
  const double end = r_column("time").maxCoeff();
  const Matrix survival = predict_curves(calibration, Vector::Zero(1), Vector{{0, end, end + 0.1}}).survival;
  EXPECT_EQ(survival(0, 0), 1);
  EXPECT_GT(survival(0, 1), 0);
  EXPECT_TRUE(std::isnan(survival(0, 2)));
}

TEST(Calibration, AScoreThatPointsTheWrongWayGivesTheCohortsCurve) {
  const Vector patient{{3}};
  const Calibration single = calibrate(r_outcome(), -r_column("risk"));
  const KaplanMeier curve = kaplan_meier(r_outcome());
  EXPECT_EQ(single.diagnostics.at(0).code, "flat_calibration");
  expect_values(predict_curves(single, patient, curve.time).survival.transpose(), curve.survival, 1e-13);

  const Outcome outcome = r_competing_outcome();
  const RiskTable table = risk_table(outcome);
  const Calibration competing = calibrate(outcome, Matrix::Constant(outcome.size(), 3, 0.1));
  const PredictedCurves curves = predict_curves(competing, Matrix::Ones(1, 3), table.time);
  for (int cause = 0; cause < 3; ++cause) {
    expect_values(curves.incidence[cause].transpose(), aalen_johansen(table, cause).estimate, 1e-13);
  }

  const Turnbull steps = turnbull(r_interval_outcome());
  const Calibration intervals = calibrate(r_interval_outcome(), -r_column("risk"));
  expect_values(predict_curves(intervals, patient, steps.time).survival.transpose(), steps.survival, 1e-13);
}

TEST(Calibration, APerfectRankingStillGivesOrderedCurves) {
  const Vector time = Vector::LinSpaced(20, 1, 20);
  for (const Outcome& outcome : {Outcome::from_bounds(time, time), Outcome::from_bounds(time, 1.1 * time)}) {
    const Calibration calibration = calibrate(outcome, -time.array().log());
    EXPECT_EQ(calibration.diagnostics.at(0).code, "perfect_ranking");
    const Vector medians = predict_medians(calibration, Vector{{-1, -2, -2.5}});
    EXPECT_LT(medians[0], medians[1]);
    EXPECT_LT(medians[1], medians[2]);
  }
}

TEST(Calibration, IncidencesNeverFallAndSumWithSurvivalToOne) {
  const Outcome outcome = r_competing_outcome();
  Matrix risk(outcome.size(), 3);
  risk << r_column("risk"), r_column("competing") + r_column("marker"), r_column("age");
  const Calibration calibration = calibrate(outcome, risk);
  risk.row(0).setConstant(1e200);
  risk.row(1).setConstant(-1e200);
  const PredictedCurves curves = predict_curves(calibration, risk, calibration.time);
  const Index steps = calibration.time.size() - 1;
  Matrix total = curves.survival;
  for (const Matrix& incidence : curves.incidence) {
    EXPECT_GE((incidence.rightCols(steps) - incidence.leftCols(steps)).minCoeff(), 0);
    total += incidence;
  }
  expect_values(total, Matrix::Ones(total.rows(), total.cols()), 1e-14);
  EXPECT_GE(curves.survival.minCoeff(), 0);
}

TEST(Calibration, TrueScoresGiveTheTrueCurvesAndMediansForEveryOutcome) {
  for (const auto& [competing, visits] : {std::pair{0.0, 0}, std::pair{0.3, 0}, std::pair{0.0, 3}}) {
    const Simulator simulator({.rows = 2000,
                               .features = 2,
                               .effect = 0.7,
                               .shape = 0,
                               .survival = 0.4,
                               .competing = competing,
                               .visits = visits});
    Random random(3);
    SimulatedCohort cohort = simulator.draw(random);
    Matrix risk(cohort.risk.size(), 2);
    risk << 50 * cohort.risk.array() + 7, cohort.competing_risk;
    risk.conservativeResize(Eigen::NoChange, competing > 0 ? 2 : 1);
    const Calibration calibration = calibrate(cohort.data.outcome, risk);
    EXPECT_LE(calibration.time.size(), 512);

    const Matrix some = risk.topRows(20);
    // The standard error of a Kaplan-Meier curve of 2,000 rows is about 0.011.
    const Vector predicted = predict_curves(calibration, some, Vector{{12}}).incidence[0];
    EXPECT_LT((predicted - simulator.true_incidence(cohort, 12).head(20)).cwiseAbs().mean(), 0.022);

    const Vector medians = predict_medians(calibration, some);
    for (Index row = 0; row < some.rows(); ++row) {
      const bool reached = !std::isnan(medians[row]);
      const double time = reached ? medians[row] : 18;
      const Matrix around =
          predict_curves(calibration, some.row(row), Vector{{time - 1e-6, time}}).incidence[0];
      EXPECT_LT(around(0), 0.5);
      EXPECT_EQ(around(1) > 0.5 - 1e-12, reached);
    }
  }
}

TEST(Calibration, RefusesADamagedValueAndScoresOfTheWrongShape) {
  Calibration calibration = calibrate(r_outcome(), r_column("risk"));
  EXPECT_EQ(error_code([&] { predict_medians(calibration, Matrix::Zero(1, 2)); }), "length_mismatch");
  EXPECT_EQ(error_code([&] { predict_medians(calibration, Vector{{kMissing}}); }), "missing_value");
  EXPECT_EQ(error_code([&] { calibrate(r_competing_outcome(), r_column("risk")); }), "length_mismatch");
  calibration.causes[0].jumps.conservativeResize(3);
  EXPECT_EQ(error_code([&] { predict_medians(calibration, Vector::Zero(1)); }), "bad_model");
}

}  // namespace survsvm
