#include "core/estimators/kaplan_meier.hpp"

#include <cmath>

#include "core/base/steps.hpp"

namespace survsvm {

KaplanMeier product_limit(const Vector& time, const Vector& at_risk, const Vector& endings) {
  KaplanMeier curve{time, Vector(time.size()), Vector(time.size())};
  double survival = 1;
  double variance = 0;
  for (Index step = 0; step < time.size(); ++step) {
    if (endings[step] > 0) {
      const double left = at_risk[step] - endings[step];
      survival *= left / at_risk[step];
      variance += left > 0 ? endings[step] / (at_risk[step] * left) : kInfinity;
    }
    curve.survival[step] = survival;
    curve.log_variance[step] = variance;
  }
  return curve;
}

KaplanMeier kaplan_meier(const Outcome& outcome) {
  outcome.require_right_censored("The Kaplan-Meier curve");
  const RiskTable table = risk_table(outcome);
  return product_limit(table.time, table.at_risk, table.events.col(0));
}

KaplanMeier censoring_curve(const Outcome& outcome) {
  outcome.require_right_censored("Weighting for censoring");
  const RiskTable table = risk_table(outcome);
  return product_limit(table.time, table.at_risk - table.events.rowwise().sum(), table.censored);
}

Band log_band(const Vector& probability, const Vector& log_variance) {
  Band band{Vector(probability.size()), Vector(probability.size())};
  for (Index step = 0; step < probability.size(); ++step) {
    const double factor = std::exp(kZ95 * std::sqrt(log_variance[step]));
    const bool defined = probability[step] > 0;
    band.lower[step] = defined ? probability[step] / factor : kMissing;
    band.upper[step] = defined ? std::min(1.0, probability[step] * factor) : kMissing;
  }
  return band;
}

std::optional<double> median_time(const Vector& time, const Vector& survival) {
  constexpr double kRounding = 0x1p-26;
  for (Index first = 0; first < time.size(); ++first) {
    if (!(survival[first] < 0.5 + kRounding)) continue;
    if (survival[first] > 0.5 - kRounding) {
      for (Index next = first + 1; next < time.size(); ++next) {
        if (survival[next] < survival[first]) return (time[first] + time[next]) / 2;
      }
    }
    return time[first];
  }
  return std::nullopt;
}

// Each step adds its share of Greenwood's sum, times the squared area that lies beyond it.
RestrictedMean restricted_mean(const KaplanMeier& curve, double limit) {
  double area = 0;
  double variance = 0;
  double end = limit;
  for (Index step = steps_through(curve.time, limit) - 1; step >= 0; --step) {
    area += (end - curve.time[step]) * curve.survival[step];
    end = curve.time[step];
    if (area > 0)
      variance += area * area * (curve.log_variance[step] - value_after(curve.log_variance, step, 0));
  }
  const double mean = area + end;
  const double error = std::sqrt(variance);
  return {mean, error, std::max(0.0, mean - kZ95 * error), std::min(limit, mean + kZ95 * error)};
}

}  // namespace survsvm
