// Censored regression (Bender and Sonabend, 13.5 and 13.6): each known bound on a time is a soft constraint.

#include "core/models/parameters.hpp"

namespace survsvm {

Descriptor time_svm_model() {
  return {
      .id = "time-svm",
      .name = "Survival-time SVM",
      .summary =
          "Predicts the time of the event, and penalises a censored row only when the prediction contradicts "
          "what is known of it. Pick it for a score in units of time, or for left- or interval-censored "
          "rows.",
      .orientation = Orientation::time,
      .kernels = kEveryKernel,
      .takes_intervals = true,
      .parameters = {cost_parameter(10, Unit::time_per_row), tube_parameter(0)},
      .state = [](const TrainingSet& data, const ModelSpec& spec) -> Statement {
        const double epsilon = spec.number("epsilon");
        const double cost = spec.number("cost");
        Margins margins(data);
        for (Index i = 0; i < data.outcome.size(); ++i) {
          margins.within(i, data.outcome.lower[i] - epsilon, data.outcome.upper[i] + epsilon, cost);
        }
        return margins;
      }};
}

}  // namespace survsvm
