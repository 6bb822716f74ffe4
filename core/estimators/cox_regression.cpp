#include "core/estimators/cox_regression.hpp"

#include <algorithm>

#include "core/base/linear_algebra.hpp"
#include "core/base/order.hpp"
#include "core/estimators/maximum_likelihood.hpp"

namespace survsvm {

CoxFit cox_regression(const TrainingSet& data, Ties ties, double tolerance) {
  data.outcome.require_right_censored("The Cox model");
  // Rows censored before the first event are in no risk set.
  Rows rows = ascending_order(data.outcome.lower);
  const double first_event = data.outcome.upper.minCoeff();
  std::erase_if(rows, [&](int row) { return data.outcome.lower[row] < first_event; });
  const ScaledColumns x = scale_columns(data, rows, "The Cox model");
  PartialLikelihood partial(data.outcome.subset(rows), ties);

  Vector residuals;
  const Likelihood likelihood{
      .evaluate =
          [&](const Vector& beta, Vector& gradient) {
            const double objective = partial.evaluate(transposed_times(x.patients, beta), residuals);
            gradient = times(x.patients, residuals);
            return objective;
          },
      .hessian = [&] { return partial.information(x.patients, Vector::Ones(partial.event_times().size())); },
      .name = [&](Index column) { return data.column_name(column); },
      .rows = x.patients.cols()};
  const LikelihoodFit fit = maximise(likelihood, Vector::Zero(data.x.cols()), tolerance);
  const Vector inverse = x.scale.cwiseInverse();
  return {.coefficients = fit.parameters.cwiseProduct(inverse),
          .covariance = inverse.asDiagonal() * fit.covariance * inverse.asDiagonal(),
          .summary = fit.summary,
          .likelihood_ratio = 2 * (fit.initial_objective - fit.summary.objective),
          .score = 2 * fit.initial_gap};
}

}  // namespace survsvm
