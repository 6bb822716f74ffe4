// The weighted SVM (Sanz, Reverter and Valim, equation 12).

#include "core/models/horizon.hpp"
#include "core/models/parameters.hpp"

namespace survsvm {

Descriptor wsvm_model() {
  return {
      .id = "wsvm",
      .name = "Weighted SVM at a horizon (wSVM)",
      .summary =
          "Classifies who has the event by the horizon, counting a row censored earlier as event-free with "
          "a weight below 1. Pick it when one time matters, such as five-year survival.",
      .kernels = kEveryKernel,
      .parameters = {cost_parameter(10, Unit::per_row), horizon_parameter(), weights_parameter()},
      .state = [](const TrainingSet& data, const ModelSpec& spec) -> Statement {
        Margins margins(data);
        add_weighted_hinges(label_at_horizon(data.outcome, spec), spec.number("cost"), margins);
        return margins;
      }};
}

}  // namespace survsvm
