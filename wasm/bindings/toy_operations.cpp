#include "core/simulate/toy.hpp"
#include "core/simulate/toy_selection.hpp"
#include "wasm/bindings/data_codec.hpp"
#include "wasm/bindings/operations.hpp"

namespace survsvm {

SURVSVM_ENUM(Pattern, "line", "wave", "valley", "slope", "ring", "chequer")
SURVSVM_FIELDS(Toy, pattern, rows, noise, censoring, left_censoring)
SURVSVM_FIELDS(ToyScores, concordance, auc, accuracy, error, bias)
SURVSVM_FIELDS(Selection, rows, candidates, effect, cohorts, seed)
SURVSVM_FIELDS(SelectionScores, winning, nested, fresh)

namespace {

Json toy_cohort_operation(const Json& input) {
  const auto toy = input.get<Toy>();
  Random random(input.at("seed").get<std::uint64_t>());
  const ToyCohort cohort = toy_cohort(toy, random);
  Json result;
  result["features"] = cohort.x;
  result["lower"] = cohort.outcome.lower;
  result["upper"] = cohort.outcome.upper;
  return result;
}

Json toy_pattern_operation(const Json& input) {
  const auto x = input.at("features").get<Matrix>();
  if (x.cols() == 0) throw Error("bad_input", "A pattern needs a feature.");
  return toy_pattern(input.at("pattern").get<Pattern>(), x);
}

Json toy_scores_operation(const Json& input) {
  const auto outcome = input.at("outcome").get<Outcome>();
  Prediction prediction{.risk = input.at("risk").get<Vector>()};
  read_field(input, "time", prediction.time);
  if (prediction.risk.size() != outcome.size() ||
      (prediction.time && prediction.time->size() != outcome.size())) {
    throw Error("length_mismatch", "Scoring needs one prediction for each row.");
  }
  std::optional<double> horizon;
  read_field(input, "horizon", horizon);
  return toy_scores(outcome, prediction, horizon);
}

Json toy_selection_operation(const Json& input) { return selection_scores(input.get<Selection>()); }

}  // namespace

Operations toy_operations() {
  return {{"toyCohort", toy_cohort_operation},
          {"toyPattern", toy_pattern_operation},
          {"toyScores", toy_scores_operation},
          {"toySelection", toy_selection_operation}};
}

}  // namespace survsvm
