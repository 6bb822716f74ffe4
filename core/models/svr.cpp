// Support vector regression on the observed times (Bender and Sonabend, 13.2).

#include "core/models/parameters.hpp"

namespace survsvm {

Descriptor svr_model() {
  return {.id = "svr",
          .name = "Support vector regression (ignores censoring)",
          .summary =
              "Predicts each row's observed time as if nobody were censored, so it underestimates survival. "
              "It is a teaching baseline that shows what censoring does; do not use it for an analysis.",
          .orientation = Orientation::time,
          .kernels = kEveryKernel,
          .parameters = {cost_parameter(10, Unit::time_per_row), tube_parameter(0.1)},
          .state = [](const TrainingSet& data, const ModelSpec& spec) -> Statement {
            const double epsilon = spec.number("epsilon");
            const double cost = spec.number("cost");
            Margins margins(data);
            for (Index i = 0; i < data.outcome.size(); ++i) {
              margins.within(i, data.outcome.time(i) - epsilon, data.outcome.time(i) + epsilon, cost);
            }
            return margins;
          },
          .needs_events = false};
}

}  // namespace survsvm
