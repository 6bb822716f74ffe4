// The textbook Cox model.

#include "core/estimators/cox_regression.hpp"
#include "core/models/parameters.hpp"

namespace survsvm {

Descriptor cox_model() {
  return {
      .id = "cox",
      .name = "Cox model",
      .summary =
          "The standard regression for survival, in which each predictor multiplies the hazard by a fixed "
          "ratio. Pick it for hazard ratios, and as the yardstick that any other model has to beat.",
      .parameters = {ties_parameter()},
      .state = [](const TrainingSet& data, const ModelSpec& spec) -> Statement {
        const CoxFit fit = cox_regression(data, ties_of(spec), kRegressionTolerance);
        return Regression{fit.coefficients, 0, fit.covariance.diagonal().cwiseSqrt(), fit.summary};
      }};
}

}  // namespace survsvm
