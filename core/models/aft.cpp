// The parametric yardstick for outcomes that Cox's model cannot take. Its score is the median log time.

#include "core/estimators/aft_regression.hpp"
#include "core/models/parameters.hpp"

namespace survsvm {

Descriptor aft_model() {
  return {.id = "aft",
          .name = "Accelerated failure time model",
          .summary =
              "A parametric regression in which each predictor stretches or shrinks time by a fixed ratio. "
              "Pick it as the yardstick when rows are left- or interval-censored.",
          .orientation = Orientation::log_time,
          .takes_intervals = true,
          .parameters = {choice_parameter("distribution", "Distribution of times",
                                          {"weibull", "lognormal", "loglogistic"})},
          .state = [](const TrainingSet& data, const ModelSpec& spec) -> Statement {
            const std::string& name = spec.choice("distribution");
            const AftDistribution distribution = name == "weibull"     ? AftDistribution::weibull
                                                 : name == "lognormal" ? AftDistribution::lognormal
                                                                       : AftDistribution::loglogistic;
            const AftFit fit = aft_regression(data, distribution, kRegressionTolerance);
            return Regression{fit.coefficients, fit.intercept + fit.scale * error_median(distribution),
                              fit.covariance.diagonal().head(data.x.cols()).cwiseSqrt(), fit.summary};
          }};
}

}  // namespace survsvm
