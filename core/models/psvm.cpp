// The probabilistic SVM (Sanz, Reverter and Valim, equation 11). A score stands for the probability
// 1 / (1 + exp(-A score)), where A = log(1 / eta - 1) maps the margins -1 and 1 to eta and 1 - eta. A row of
// unknown status must have a score whose probability is within eta of its own.

#include <cmath>

#include "core/models/horizon.hpp"
#include "core/models/parameters.hpp"

namespace survsvm {

Descriptor psvm_model() {
  return {
      .id = "psvm",
      .name = "Probabilistic SVM at a horizon (pSVM)",
      .summary =
          "Classifies who has the event by the horizon, and asks a row censored earlier for a score that "
          "matches its estimated chance of the event. Pick it when many rows are censored before the "
          "horizon.",
      .kernels = kEveryKernel,
      .parameters = {cost_parameter(10, Unit::per_row),
                     second_cost_parameter(3, Unit::per_row, "censoredCost", "Cost for rows censored early"),
                     {"eta", "Allowed error in probability", 0.1, Unit::one, Range::below_half},
                     horizon_parameter(),
                     weights_parameter()},
      .state = [](const TrainingSet& data, const ModelSpec& spec) -> Statement {
        const auto [labels, event_free] = label_at_horizon(data.outcome, spec);
        const double cost = spec.number("cost");
        const double censored_cost = spec.number("censoredCost");
        const double eta = spec.number("eta");
        const auto score = [&](double probability) {
          if (probability <= 0) return -kInfinity;
          return probability >= 1 ? kInfinity
                                  : std::log(probability / (1 - probability)) / std::log(1 / eta - 1);
        };
        Margins margins(data);
        for (Index i = 0; i < data.outcome.size(); ++i) {
          if (labels[i] != 0) {
            margins.classify(i, labels[i] > 0, cost);
          } else {
            margins.within(i, score(1 - event_free[i] - eta), score(1 - event_free[i] + eta), censored_cost);
          }
        }
        return margins;
      }};
}

}  // namespace survsvm
