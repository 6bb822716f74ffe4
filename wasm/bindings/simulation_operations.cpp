#include "core/base/vectors.hpp"
#include "core/simulate/paper_study.hpp"
#include "wasm/bindings/data_codec.hpp"
#include "wasm/bindings/model_codec.hpp"
#include "wasm/bindings/operations.hpp"

namespace survsvm {

SURVSVM_ENUM(Skew, "zero", "positive", "negative")
SURVSVM_FIELDS(Simulation, rows, features, correlations, effect, coefficients, nonlinear, frailty, shape,
               horizon, survival, censoring, skew, competing, competing_effect, visits)
SURVSVM_FIELDS(PaperProtocol, training_sets, test_sets, folds, inner_folds, costs, sigmas)
SURVSVM_FIELDS(PaperMethod, spec, tuned)
SURVSVM_FIELDS(PaperRun, protocol, method, seed)
SURVSVM_FIELDS(PaperFitCounts, all, failed, unconverged, constant, ridged)
SURVSVM_FIELDS(PaperTrial, setting, metrics, fits)
SURVSVM_FIELDS(PaperSummary, mean, deviation, chosen, fits)
SURVSVM_FIELDS(PaperCohortCounts, rows, horizon, events, censored_early, event_free, survival)

namespace {

Json simulated_outcome(const Outcome& outcome, bool intervals) {
  Json node;
  if (intervals) {
    node["lower"] = outcome.lower;
    node["upper"] = outcome.upper;
    return node;
  }
  node["time"] = outcome.lower;
  node["event"] = outcome.events();
  if (!outcome.competing.empty()) node["competing"] = to_vector(outcome.competing);
  return node;
}

Json simulate_operation(const Json& input) {
  const auto settings = input.get<Simulation>();
  const Simulator simulator(settings);
  Random random(input.at("seed").get<std::uint64_t>());
  const SimulatedCohort cohort = simulator.draw(random);
  Json result;
  result["features"] = cohort.data.x;
  result["names"] = cohort.data.names;
  result["outcome"] = simulated_outcome(cohort.data.outcome, settings.visits > 0);
  Json& truth = result["truth"];
  truth["coefficients"] = simulator.coefficients();
  truth["risk"] = cohort.risk;
  truth["eventTime"] = cohort.event_time;
  truth["incidence"] = Json::array();
  for (const double time : input.at("truthAt").get<Vector>()) {
    truth["incidence"].push_back(simulator.true_incidence(cohort, time));
  }
  return result;
}

Json paper_tune(const Json& input) {
  return tune_on_simulation(input.get<PaperRun>(), input.at("simulation").get<Simulation>(),
                            input.at("part"));
}

Json paper_test(const Json& input) {
  return test_on_simulation(input.get<PaperRun>(), input.at("simulation").get<Simulation>(),
                            input.at("parts").get<std::vector<Vector>>());
}

Json paper_cohort_counts(const Json& input) { return paper_counts(input.at("outcome").get<Outcome>()); }

Json paper_fold(const Json& input) {
  const TrainingSet cohort{input.at("features").get<Matrix>(), input.at("outcome").get<Outcome>()};
  return validate_on_cohort(input.get<PaperRun>(), cohort, input.at("part"));
}

Json paper_repeats(const Json& input) {
  return summarise_repeats(input.get<PaperRun>(), input.at("parts").get<std::vector<PaperTrial>>());
}

}  // namespace

Operations simulation_operations() {
  return {{"simulate", simulate_operation},     {"paperTune", paper_tune}, {"paperTest", paper_test},
          {"paperCounts", paper_cohort_counts}, {"paperFold", paper_fold}, {"paperRepeats", paper_repeats}};
}

}  // namespace survsvm
