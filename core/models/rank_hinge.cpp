// Ranking over all comparable pairs (Bender and Sonabend, 13.7).

#include "core/models/comparable.hpp"
#include "core/models/parameters.hpp"

namespace survsvm {

Descriptor rank_hinge_model() {
  return {
      .id = "rank-hinge",
      .name = "Ranking SVM, all pairs",
      .summary =
          "Asks every patient with an event to score above everyone who outlived them, with a penalty that "
          "grows in proportion to the miss. Pick it when the order of risks matters and a few patients defy "
          "it.",
      .kernels = kEveryKernel,
      .parameters = {cost_parameter(10, Unit::per_pair)},
      .state = [](const TrainingSet& data, const ModelSpec& spec) -> Statement {
        Margins margins(data);
        margins.constraints.pairs = all_pairs(data.outcome, spec.number("cost"));
        return margins;
      }};
}

}  // namespace survsvm
