// Cox's model with a penalised kernel score (Sanz, Reverter and Valim, equation 5, its penalty's sign
// corrected).

#include "core/models/parameters.hpp"

namespace survsvm {

Descriptor kernel_cox_model() {
  return {.id = "kernel-cox",
          .name = "Kernel Cox model",
          .summary =
              "Fits Cox's model with a penalty, and with a kernel for effects that are not straight lines. "
              "Pick it for many predictors and few events; with the linear kernel it is ridge Cox.",
          .kernels = kEveryKernel,
          .parameters = {{"penalty", "Penalty", 0.1, Unit::rows, Range::positive, {0.001, 0.01, 0.1, 1, 10}},
                         ties_parameter()},
          .state = [](const TrainingSet&, const ModelSpec& spec) -> Statement {
            return PenalisedLikelihood{ties_of(spec), spec.number("penalty")};
          }};
}

}  // namespace survsvm
