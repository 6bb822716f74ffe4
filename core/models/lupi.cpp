// Learning using privileged information (Sanz, Reverter and Valim, equation 7, which is theta = infinity).
// That equation often has a constant score for its optimum; a finite theta, our extension, makes that rarer.
// On a weak signal 1.5 is still too large, so the default falls back towards 1, which is the ordinary SVM.

#include "core/models/horizon.hpp"
#include "core/models/parameters.hpp"

namespace survsvm {

Descriptor lupi_model() {
  return {
      .id = "lupi",
      .name = "Privileged-information SVM at a horizon (LUPI)",
      .summary =
          "Classifies who has the event by the horizon, and uses each training row's follow-up to judge "
          "which errors are excusable. Pick it to study that idea; the weighted SVM is simpler and quicker.",
      .kernels = kEveryKernel,
      .parameters = {cost_parameter(10, Unit::per_row),
                     {"gamma", "Smoothness of the correcting function", 1.0},
                     {"theta",
                      "Cost of slack that it does not explain",
                      1.5,
                      Unit::one,
                      Range::positive_or_infinite,
                      {},
                      {},
                      {1.2, 1}},
                     {"privilegedKernel", "Kernel on the follow-up", Kernel{KernelType::gaussian, 0.5}},
                     horizon_parameter(),
                     weights_parameter()},
      .state = [](const TrainingSet& data, const ModelSpec& spec) -> Statement {
        const auto [labels, event_free] = label_at_horizon(data.outcome, spec);
        const Index rows = data.outcome.size();
        CorrectedMargins margins{
            {Vector(rows), spec.number("cost"), spec.number("gamma"), spec.number("theta")},
            Matrix(rows, 2),
            std::get<Kernel>(spec.parameters.at("privilegedKernel"))};
        for (Index i = 0; i < rows; ++i) margins.correction.classes[i] = labels[i] > 0 ? 1 : -1;
        margins.privileged << data.outcome.lower / spec.number("horizon"), event_free;
        return margins;
      }};
}

}  // namespace survsvm
