#include <gtest/gtest.h>

#include "core/models/descriptor.hpp"
#include "tests/core/draws.hpp"
#include "tests/core/support.hpp"
#include "wasm/bindings/model_codec.hpp"

namespace survsvm {
namespace {

const Json& stored_fits() {
  static const Json fits = read_reference("fits.json");
  return fits;
}

Vector with_open_ends(const Json& bounds, double open) {
  const auto values = bounds.get<Vector>();
  return values.array().isNaN().select(open, values);
}

TrainingSet stored_data(const Json& data) {
  return {data["x"].get<Matrix>().transpose(),
          data.contains("time") ? Outcome::from_times(data["time"].get<Vector>(), data["event"].get<Vector>())
                                : Outcome::from_bounds(with_open_ends(data["lower"], -kInfinity),
                                                       with_open_ends(data["upper"], kInfinity)),
          {},
          {}};
}

double scaled_distance(const Vector& actual, const Vector& expected) {
  return (actual - expected).cwiseAbs().maxCoeff() / std::max(1.0, expected.cwiseAbs().maxCoeff());
}

ModelSpec spec_of(const char* text) { return Json::parse(text).get<ModelSpec>(); }

}  // namespace

class StoredFit : public testing::TestWithParam<int> {};
INSTANTIATE_TEST_SUITE_P(Reference, StoredFit, testing::Range(0, 50));

TEST_P(StoredFit, IsReached) {
  const Json& stored = stored_fits()["cases"][GetParam()];
  const Json& data = stored_fits()["datasets"][stored["data"].get<std::string>()];
  const Json& expected = stored["expected"];
  Fitter fitter(stored_data(data), {.tolerance = 1e-9});
  const Model model = fitter.fit(stored["spec"].get<ModelSpec>());
  const double sign = stored["orientation"] == "risk" ? 1 : -1;
  EXPECT_TRUE(model.summary.converged);
  EXPECT_NEAR(model.summary.objective / expected["objective"].get<double>(), 1, 1e-6);
  EXPECT_LT(scaled_distance(sign * predict(model, data["x_new"].get<Matrix>().transpose()).risk,
                            expected["score_new"].get<Vector>()),
            1e-4);
  EXPECT_LT(scaled_distance(sign * fitter.training_risk(),
                            expected["f_train"].get<Vector>().array() + expected["b"].get<double>()),
            1e-4);

  const Json derived = stored.value("derived", Json::object());
  const Explanation explanation = fitter.explain();
  if (derived.contains("label")) EXPECT_EQ(explanation.labels, derived["label"].get<std::vector<int>>());
  if (derived.contains("n_pairs") && stored["spec"].value("rankRatio", 1.0) > 0) {
    EXPECT_EQ(std::ranges::count(explanation.terms, TermKind::difference, &ExplainedTerm::kind),
              derived["n_pairs"].get<int>());
  }
}

TEST(Models, AHybridWithOneCostIsTheOtherModel) {
  Random random(1);
  Fitter fitter(drawn_cohort(30, 2, 1, random), {.tolerance = 1e-9});
  const auto risk = [&](const char* spec) {
    fitter.fit(spec_of(spec));
    return fitter.training_risk();
  };
  EXPECT_LT(scaled_distance(risk(R"({"model": "hybrid", "rankCost": 0, "timeCost": 2})"),
                            risk(R"({"model": "time-svm", "cost": 2})")),
            1e-6);
  EXPECT_LT(scaled_distance(risk(R"({"model": "hybrid", "rankCost": 2, "timeCost": 0})"),
                            risk(R"({"model": "rank-neighbour", "cost": 2})")),
            1e-6);
}

TEST(Models, KaplanMeierWeightsAverageToTheSurvivalAtTheHorizon) {
  Fitter fitter(stored_data(stored_fits()["datasets"]["tied"]));
  fitter.fit(spec_of(R"({"model": "wsvm", "horizon": 12, "weights": "km"})"));
  const std::vector<double> weights = fitter.explain().weights;
  EXPECT_NEAR(Eigen::Map<const Vector>(weights.data(), std::ssize(weights)).mean(), 0.457904197223, 1e-11);
}

TEST(Models, TheLupiOfThePaperSaysWhenItCollapses) {
  Fitter fitter(stored_data(stored_fits()["datasets"]["tied"]));
  const Model collapsed = fitter.fit(stored_fits()["cases"][35]["spec"].get<ModelSpec>());
  ASSERT_EQ(collapsed.diagnostics.size(), 1);
  EXPECT_EQ(collapsed.diagnostics[0].code, "constant_score");
  EXPECT_TRUE(fitter.fit(spec_of(R"({"model": "lupi"})")).diagnostics.empty());
}

TEST(Fitter, WarmTrialsAlongAGridEqualColdFits) {
  Random random(2);
  const TrainingSet data = drawn_cohort(24, 2, 1, random);
  const Matrix held_out = normal_matrix(5, 2, random);
  Fitter warm(data, {.tolerance = 1e-8});
  warm.hold_out(held_out);
  for (const Descriptor& model : registry()) {
    const Parameter& tuned = model.parameters.front();
    for (const double value : tuned.grid) {
      if (value != tuned.grid.front() && value != tuned.grid.back()) continue;
      const ModelSpec spec =
          warm.from_relative({model.id, Kernel{KernelType::gaussian}, {{tuned.name, value}}});
      const Model cold = Fitter(data, {.tolerance = 1e-8}).fit(spec);
      const Trial trial = warm.trial(spec);
      EXPECT_NEAR(trial.summary.objective / cold.summary.objective, 1, 1e-7) << model.id;
      EXPECT_LT(scaled_distance(trial.held_out_risk, predict(cold, held_out).risk), 1e-3) << model.id;
    }
  }
}

}  // namespace survsvm
