// Ranking over all comparable pairs with the squared hinge: scikit-survival's FastSurvivalSVM at
// rank_ratio 1.

#include "core/models/comparable.hpp"
#include "core/models/parameters.hpp"

namespace survsvm {

Descriptor rank_squared_model() {
  return {
      .id = "rank-squared",
      .name = "Ranking SVM, all pairs, squared loss",
      .summary =
          "Asks every patient with an event to score above everyone who outlived them, with a penalty that "
          "grows with the square of the miss. It is the fastest SVM here and a good first choice.",
      .kernels = kEveryKernel,
      .parameters = {cost_parameter(10, Unit::per_pair)},
      .state = [](const TrainingSet& data, const ModelSpec& spec) -> Statement {
        Margins margins(data);
        margins.squared = true;
        margins.constraints.pairs = all_pairs(data.outcome, spec.number("cost"));
        return margins;
      }};
}

}  // namespace survsvm
