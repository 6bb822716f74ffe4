#include "core/estimators/maximum_likelihood.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

#include "core/base/error.hpp"
#include "core/base/linear_algebra.hpp"
#include "core/estimators/chi_square_test.hpp"

namespace survsvm {
namespace {

Index first_dependent_column(const Matrix& hessian) {
  Index good = 0;
  Index bad = hessian.rows();
  while (bad - good > 1) {
    const Index middle = (good + bad) / 2;
    (full_rank_factor(hessian.topLeftCorner(middle, middle)) ? good : bad) = middle;
  }
  return good;
}

[[noreturn]] void report_divergence(const Likelihood& likelihood, const Vector& step) {
  Index fastest = 0;
  step.cwiseAbs().maxCoeff(&fastest);
  throw Error(
      "diverging_coefficient",
      "The estimate for " + likelihood.name(fastest) +
          " grows without limit: alone or with other columns it orders the events perfectly, as a "
          "category with no events does. Merge rare categories, drop columns or use a penalised model.");
}

/// The BFGS update of an inverse Hessian, from a step and the change of gradient along it.
void update_inverse(Matrix& inverse, const Vector& step, const Vector& change) {
  const double curvature = step.dot(change);
  if (!(curvature > 0)) return;
  const Vector image = times(inverse, change) / curvature;
  const Vector mixed = (1 + change.dot(image)) / (2 * curvature) * step - image;
  for (Index j = 0; j < step.size(); ++j) inverse.col(j) += mixed[j] * step + step[j] * mixed;
}

}  // namespace

ScaledColumns scale_columns(const TrainingSet& data, const Rows& rows, const std::string& model) {
  const Index columns = data.x.cols();
  const Index events = data.outcome.event_count();
  if (events == 0) throw Error("no_events", model + " needs at least one event, but every row is censored.");
  if (columns > events) {
    throw Error("singular_hessian", model + " cannot estimate " + std::to_string(columns) +
                                        " coefficients from " + std::to_string(events) +
                                        " events. Use fewer columns or a penalised model.");
  }
  Rows position(data.x.rows(), -1);
  for (int k = 0; k < std::ssize(rows); ++k) position[rows[k]] = k;
  ScaledColumns scaled{Matrix(columns, std::ssize(rows)), Vector::Zero(columns), Vector(columns)};
  Vector least = Vector::Constant(columns, kInfinity);
  Vector most = -least;
  for (Index row = 0; row < data.x.rows(); ++row) {
    if (position[row] < 0) continue;
    auto patient = scaled.patients.col(position[row]);
    patient = data.x.row(row);
    scaled.centre += patient;
    least = least.cwiseMin(patient);
    most = most.cwiseMax(patient);
  }
  scaled.centre /= static_cast<double>(rows.size());
  scaled.scale = (most - scaled.centre).cwiseMax(scaled.centre - least);
  for (Index j = 0; j < columns; ++j) {
    if (most[j] - least[j] <= 1e-14 * std::abs(most[j])) {
      throw Error("singular_hessian", model + " cannot estimate an effect of " + data.column_name(j) +
                                          ", which is the same for every row at risk. Leave it out.");
    }
  }
  const Vector inverse = scaled.scale.cwiseInverse();
  for (auto patient : scaled.patients.colwise()) patient = (patient - scaled.centre).cwiseProduct(inverse);
  return scaled;
}

// Where a Hessian costs many gradients, BFGS updates stand in for it as long as they gain quickly. The
// stopping test always uses the exact one.
//
// A likelihood that only levels off has a decrement that shrinks by a constant factor while the steps stay
// long. Near a true maximum both collapse.
LikelihoodFit maximise(const Likelihood& likelihood, Vector start, double tolerance) {
  constexpr int kMaxIterations = 200;
  constexpr double kLongStep = 0.02;
  const auto size = static_cast<double>(start.size());
  const bool costly = size >= 8 && static_cast<double>(likelihood.rows) * size * size > 1e7;
  const double target = std::min(tolerance, costly ? 1e-6 : 1e-18);

  LikelihoodFit fit{.parameters = std::move(start)};
  SolverSummary& summary = fit.summary;
  Vector gradient;
  Vector step;
  fit.initial_objective = summary.objective = likelihood.evaluate(fit.parameters, gradient);
  const auto newton_step = [&] {
    step = -times(fit.covariance, gradient);
    summary.gap = std::max(0.0, -gradient.dot(step) / 2);
  };
  for (double previous_gap = kInfinity; fit.parameters.size() > 0; ++summary.iterations) {
    const bool first = summary.iterations == 0;
    if (costly && !first) newton_step();
    if (!costly || first || summary.gap <= target || summary.gap > previous_gap / 4) {
      const Matrix hessian = likelihood.hessian();
      const std::optional<Matrix> factor = full_rank_factor(hessian);
      if (!factor && !first) report_divergence(likelihood, step);
      if (!factor) {
        throw Error("singular_hessian",
                    "The effect of " + likelihood.name(first_dependent_column(hessian)) +
                        " cannot be told from that of the columns before it. Leave it out.");
      }
      fit.covariance = cholesky_inverse(*factor);
      newton_step();
      if (first) fit.initial_gap = summary.gap;
      const bool long_step = step.cwiseAbs().maxCoeff() > kLongStep;
      const bool stalled =
          summary.gap < 1e-9 && summary.gap > previous_gap / 10 && summary.gap <= previous_gap;
      if (long_step && stalled) report_divergence(likelihood, step);
      if (!long_step && (summary.gap <= target || (stalled && summary.gap < 1e-14))) break;
    }
    if (summary.iterations >= kMaxIterations) break;
    previous_gap = summary.gap;

    const Vector previous_gradient = gradient;
    const double ceiling = summary.objective + 1e-12 * (1 + std::abs(summary.objective));
    for (int halvings = 0;; ++halvings, step /= 2) {
      summary.objective = likelihood.evaluate(fit.parameters + step, gradient);
      if (summary.objective <= ceiling + 1e-4 * previous_gradient.dot(step)) break;
      if (halvings == 60) report_divergence(likelihood, step);
    }
    fit.parameters += step;
    if (costly) update_inverse(fit.covariance, step, gradient - previous_gradient);
  }
  summary.converged = summary.gap <= tolerance;
  return fit;
}

}  // namespace survsvm
