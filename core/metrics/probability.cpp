#include "core/metrics/probability.hpp"

#include <algorithm>
#include <cmath>

#include "core/base/error.hpp"
#include "core/base/steps.hpp"
#include "core/estimators/grouping.hpp"
#include "core/estimators/maximum_likelihood.hpp"
#include "core/estimators/outcome_curve.hpp"
#include "core/metrics/ranks.hpp"

namespace survsvm {

std::optional<Estimate> brier_score(const Status& status, const Vector& probability) {
  check_predictions(probability, status.event.size());
  const double total = status.weight.sum();
  if (total == 0) return std::nullopt;
  const Vector loss = (status.event - probability).cwiseAbs2();
  const double mean = status.weight.dot(loss) / total;
  return Estimate{mean, status.weight.array() * (loss.array() - mean) / total};
}

std::optional<Estimate> mean_over_time(const Vector& times,
                                       const std::vector<std::optional<Estimate>>& estimates) {
  std::vector<std::pair<double, const Estimate*>> known;
  for (Index i = 0; i < times.size(); ++i) {
    if (const std::optional<Estimate>& estimate = estimates[i]) known.emplace_back(times[i], &*estimate);
  }
  if (known.empty()) return std::nullopt;
  const double span = known.back().first - known.front().first;
  if (span == 0) return *known.front().second;
  Estimate mean{0, Vector::Zero(known.front().second->influence.size())};
  for (std::size_t i = 0; i < known.size(); ++i) {
    const double width = known[std::min(i + 1, known.size() - 1)].first - known[i == 0 ? 0 : i - 1].first;
    mean.estimate += width / (2 * span) * known[i].second->estimate;
    mean.influence += width / (2 * span) * known[i].second->influence;
  }
  return mean;
}

std::optional<Estimate> calibration_slope(const Status& status, const Vector& probability) {
  check_predictions(probability, status.event.size());
  const Vector bounded = probability.cwiseMax(1e-12).cwiseMin(1 - 1e-12);
  Vector z = bounded.unaryExpr([](double p) { return std::log(-std::log1p(-p)); });
  if (z.maxCoeff() - z.minCoeff() < 1e-9) return std::nullopt;
  z.array() -= z.mean();

  Vector residuals = Vector::Zero(z.size());
  Matrix hessian(2, 2);
  const auto evaluate = [&](const Vector& line, Vector& gradient) {
    double objective = 0;
    hessian.setZero();
    for (Index row = 0; row < z.size(); ++row) {
      const double weight = status.weight[row];
      if (weight == 0) continue;
      // A row is event-free with probability exp(-hazard).
      const double hazard = std::exp(std::clamp(line[0] + line[1] * z[row], -300.0, 300.0));
      const bool event = status.event[row] == 1;
      const double pull = event ? hazard / std::expm1(hazard) : 0;
      objective += weight * (event ? -std::log(-std::expm1(-hazard)) : hazard);
      residuals[row] = weight * (event ? -pull : hazard);
      const double curvature = weight * (event ? pull * (pull + hazard - 1) : hazard);
      hessian(0, 0) += curvature;
      hessian(1, 0) += curvature * z[row];
      hessian(1, 1) += curvature * z[row] * z[row];
    }
    gradient = Vector{{residuals.sum(), residuals.dot(z)}};
    return objective;
  };
  try {
    const LikelihoodFit fit = maximise(
        {evaluate, [&] { return hessian; }, [](Index) { return std::string("the slope"); }, z.size()},
        Vector::Zero(2), 1e-9);
    return Estimate{fit.parameters[1],
                    -residuals.array() * (fit.covariance(1, 0) + fit.covariance(1, 1) * z.array())};
  } catch (const Error&) {
    return std::nullopt;
  }
}

CalibrationPlot calibration_plot(const Outcome& outcome, const Vector& probability, double time, int groups) {
  check_predictions(probability, outcome.size());
  if (groups <= 0) groups = std::clamp(static_cast<int>((outcome.upper.array() <= time).count() / 15), 3, 10);
  const Estimator estimator = estimator_for(outcome);
  Matrix points(groups, 5);
  Index count = 0;
  for (const Rows& rows : split_at(probability, quantile_cuts(probability, groups))) {
    const Outcome group = outcome.subset(rows);
    // Past a row that is censored last, nothing is known of the group.
    const double end = group.end_of_follow_up();
    bool unknown = false;
    for (Index row = 0; row < group.size() && end < time; ++row) {
      const bool competed = group.competing_cause(row) > 0;
      unknown = unknown || (group.lower[row] == end && !group.event(row) && !competed);
    }
    if (unknown) continue;
    Curve curve = outcome_curve(group, estimator);
    if (estimator != Estimator::aalen_johansen) curve = complement(curve);
    const Index steps = steps_through(curve.time, time);
    points.row(count++) << static_cast<double>(rows.size()), Vector(probability(rows)).mean(),
        value_after(curve.estimate, steps, 0), value_after(curve.lower, steps, kMissing),
        value_after(curve.upper, steps, kMissing);
  }
  const auto column = [&](Index j) { return Vector(points.col(j).head(count)); };
  return {column(0), column(1), column(2), column(3), column(4)};
}

DecisionCurve decision_curve(const Status& status, const Vector& probability) {
  check_predictions(probability, status.event.size());
  constexpr Index kThresholds = 99;
  const double total = status.weight.sum();
  if (total == 0) return {};
  DecisionCurve curve{Vector::LinSpaced(kThresholds, 1, kThresholds) / 100, Vector(kThresholds),
                      Vector(kThresholds)};
  // The share of all weight in each class, by how many thresholds a row reaches.
  Matrix reached = Matrix::Zero(kThresholds + 1, 2);
  for (Index row = 0; row < probability.size(); ++row) {
    reached(steps_through(curve.threshold, probability[row]), status.event[row] == 1 ? 1 : 0) +=
        status.weight[row] / total;
  }
  for (Index i = 0; i < kThresholds; ++i) {
    const double odds = curve.threshold[i] / (1 - curve.threshold[i]);
    const Vector benefit = reached.col(1) - odds * reached.col(0);
    curve.net_benefit[i] = benefit.tail(kThresholds - i).sum();
    curve.treat_all[i] = benefit.sum();
  }
  return curve;
}

}  // namespace survsvm
