// The product-limit estimate of P(T > t) and its summaries, with the conventions of R's survfit.
#pragma once

#include <optional>

#include "core/base/steps.hpp"
#include "core/estimators/risk_table.hpp"

namespace survsvm {

/// The 97.5% point of the normal distribution. Every interval is a 95% one.
inline constexpr double kZ95 = 1.959963984540054;

/// A curve with one step per distinct time, of an event or not. It stays level after the last.
struct KaplanMeier {
  Vector time;
  Vector survival;
  /// Greenwood's variance of log(survival).
  Vector log_variance;

  [[nodiscard]] double at(double t) const { return value_after(survival, steps_through(time, t), 1); }
  /// The limit from the left, P(T >= t).
  [[nodiscard]] double before(double t) const { return value_after(survival, steps_before(time, t), 1); }
};

/// Competing events count as censored. Throws for left- or interval-censored rows.
KaplanMeier kaplan_meier(const Outcome& outcome);

/// The curve of any kind of ending, given how many rows were at risk of it and met it at each time.
KaplanMeier product_limit(const Vector& time, const Vector& at_risk, const Vector& endings);

/// The reverse Kaplan-Meier curve G(t): the probability of being still followed after t. An event of any
/// cause comes before a censoring at the same time, so G(t) S(t) is the share of rows beyond t.
KaplanMeier censoring_curve(const Outcome& outcome);

/// Pointwise limits for a probability, symmetric on the log scale and capped at 1. NaN where it has no
/// logarithm.
struct Band {
  Vector lower;
  Vector upper;
};
Band log_band(const Vector& probability, const Vector& log_variance);

/// The first time at which a falling curve is at or below 1/2. If it rests at exactly 1/2 and falls later,
/// the middle of that stretch.
std::optional<double> median_time(const Vector& time, const Vector& survival);

struct RestrictedMean {
  double estimate = 0;
  double standard_error = 0;
  double lower = 0;
  double upper = 0;
};
/// The area under the curve from 0 to `limit`.
RestrictedMean restricted_mean(const KaplanMeier& curve, double limit);

}  // namespace survsvm
