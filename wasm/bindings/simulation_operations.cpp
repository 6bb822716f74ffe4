#include "core/simulate/simulator.hpp"
#include "wasm/bindings/data_codec.hpp"
#include "wasm/bindings/operations.hpp"

namespace survsvm {

SURVSVM_ENUM(Skew, "zero", "positive", "negative")
SURVSVM_FIELDS(Simulation, rows, features, correlations, effect, coefficients, nonlinear, frailty, shape,
               horizon, survival, censoring, skew, competing, competing_effect, visits)

namespace {

Json simulated_outcome(const Outcome& outcome, bool intervals) {
  Json node;
  if (intervals) {
    node["lower"] = outcome.lower;
    node["upper"] = outcome.upper;
    return node;
  }
  node["time"] = outcome.lower;
  node["event"] = Vector(outcome.upper.array().isFinite().cast<double>());
  if (!outcome.competing.empty()) {
    node["competing"] =
        Vector(Eigen::Map<const Eigen::VectorXi>(outcome.competing.data(), outcome.size()).cast<double>());
  }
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
  truth["risk"] = cohort.risk;
  truth["eventTime"] = cohort.event_time;
  truth["incidence"] = Json::array();
  for (const double time : input.at("truthAt").get<Vector>()) {
    truth["incidence"].push_back(simulator.true_incidence(cohort, time));
  }
  return result;
}

}  // namespace

Operations simulation_operations() { return {{"simulate", simulate_operation}}; }

}  // namespace survsvm
