#include "core/estimators/outcome_curve.hpp"

#include <utility>

#include "core/data/causes.hpp"
#include "core/estimators/aalen_johansen.hpp"
#include "core/estimators/turnbull.hpp"

namespace survsvm {

Curve survival_curve(const KaplanMeier& curve) {
  Band band = log_band(curve.survival, curve.log_variance);
  return {curve.time, curve.survival, std::move(band.lower), std::move(band.upper)};
}

Curve incidence_curve(const RiskTable& table, int cause) {
  const auto [estimate, variance] = aalen_johansen(table, cause);
  Band band = log_band(estimate, variance.cwiseQuotient(estimate.cwiseAbs2()));
  return {table.time, estimate, std::move(band.lower), std::move(band.upper)};
}

Median survival_median(const Curve& survival) {
  return {median_time(survival.time, survival.estimate), median_time(survival.time, survival.lower),
          median_time(survival.time, survival.upper)};
}

Curve complement(const Curve& curve) {
  return {curve.time, 1 - curve.estimate.array(), 1 - curve.upper.array(), 1 - curve.lower.array()};
}

Estimator estimator_for(const Outcome& outcome) {
  if (!outcome.is_right_censored()) return Estimator::turnbull;
  return cause_count(outcome) > 1 ? Estimator::aalen_johansen : Estimator::kaplan_meier;
}

Curve outcome_curve(const Outcome& outcome, Estimator estimator) {
  if (estimator == Estimator::kaplan_meier) return survival_curve(kaplan_meier(outcome));
  if (estimator == Estimator::aalen_johansen) return incidence_curve(risk_table(outcome), 0);
  const Turnbull curve = turnbull(outcome);
  const Vector none = Vector::Constant(curve.time.size(), kMissing);
  return {curve.time, curve.survival, none, none};
}

}  // namespace survsvm
