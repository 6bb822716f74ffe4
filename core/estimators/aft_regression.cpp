// In the parameters (gamma, tau) = (coefficients, 1) / scale, a bound's standardised value
// w = tau log t - x.gamma is linear. All three densities are log-concave, so the likelihood is concave in
// these parameters for every kind of censoring, and Newton's method needs no safeguard but a line search.
#include "core/estimators/aft_regression.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/base/error.hpp"
#include "core/base/linear_algebra.hpp"
#include "core/base/vectors.hpp"
#include "core/estimators/maximum_likelihood.hpp"

namespace survsvm {
namespace {

/// The logarithm of W's density, and its first two derivatives.
struct LogDensity {
  double value;
  double slope;
  double curvature;
};

/// log P(W > w) for the two symmetric distributions.
double log_symmetric_tail(AftDistribution distribution, double w) {
  if (distribution == AftDistribution::loglogistic)
    return -std::max(w, 0.0) - std::log1p(std::exp(-std::abs(w)));
  if (w < 35) return std::log(std::erfc(w / std::numbers::sqrt2) / 2);
  // erfc underflows soon after; this is its asymptotic series.
  const double u = 1 / (w * w);
  return -w * w / 2 - std::log(w * std::sqrt(2 * std::numbers::pi)) + std::log1p(u * (u * (3 - 15 * u) - 1));
}

double log_above(AftDistribution distribution, double w) {
  return distribution == AftDistribution::weibull ? -std::exp(w) : log_symmetric_tail(distribution, w);
}

double log_below(AftDistribution distribution, double w) {
  if (distribution != AftDistribution::weibull) return log_symmetric_tail(distribution, -w);
  return w < -40 ? w : std::log(-std::expm1(-std::exp(w)));
}

LogDensity log_density(AftDistribution distribution, double w) {
  if (distribution == AftDistribution::lognormal)
    return {-(w * w + std::log(2 * std::numbers::pi)) / 2, -w, -1};
  if (distribution == AftDistribution::weibull) {
    const double hazard = std::exp(w);
    return {w - hazard, 1 - hazard, -hazard};
  }
  const double value = w + 2 * log_above(distribution, w);
  return {value, -std::tanh(w / 2), -2 * std::exp(value)};
}

/// log P(low < W <= high), from the tail in which the difference does not cancel.
double log_between(AftDistribution distribution, double low, double high) {
  if (high == kInfinity) return log_above(distribution, low);
  if (low == -kInfinity) return log_below(distribution, high);
  const double larger = low > 0 ? log_above(distribution, low) : log_below(distribution, high);
  const double smaller = low > 0 ? log_above(distribution, high) : log_below(distribution, low);
  return larger + std::log(-std::expm1(smaller - larger));
}

/// One row's minus log likelihood, and its derivatives in the location x.gamma and in tau.
struct AftTerm {
  double value = 0;
  double by_location = 0;
  double by_tau = 0;
  double location_location = 0;
  double location_tau = 0;
  double tau_tau = 0;
};

/// `low` and `high` are the row's bounds on the log scale.
AftTerm aft_term(AftDistribution distribution, double low, double high, double location, double tau) {
  if (low == high) {
    const auto [value, slope, curvature] = log_density(distribution, tau * low - location);
    return {-value - std::log(tau), slope,
            -slope * low - 1 / tau, -curvature,
            curvature * low,        1 / (tau * tau) - curvature * low * low};
  }
  AftTerm term{.value = -log_between(distribution, tau * low - location, tau * high - location)};
  for (const auto& [bound, sign] : {std::pair{low, -1.0}, std::pair{high, 1.0}}) {
    if (!std::isfinite(bound)) continue;
    const LogDensity density = log_density(distribution, tau * bound - location);
    const double ratio = sign * std::exp(density.value + term.value);
    if (ratio == 0) continue;
    term.by_location += ratio;
    term.by_tau -= ratio * bound;
    term.location_location -= ratio * density.slope;
    term.location_tau += ratio * density.slope * bound;
    term.tau_tau -= ratio * density.slope * bound * bound;
  }
  term.location_location += term.by_location * term.by_location;
  term.location_tau += term.by_location * term.by_tau;
  term.tau_tau += term.by_tau * term.by_tau;
  return term;
}

/// The bounds as (log t - centre) / scale.
struct LogBounds {
  Vector low;
  Vector high;
  double centre = 0;
  double scale = 1;
  /// Turns minus the log likelihood of these values into that of the times.
  double jacobian = 0;
};

LogBounds log_bounds(const Outcome& outcome) {
  double least = kInfinity;
  double most = 0;
  for (const Vector* bounds : {&outcome.lower, &outcome.upper}) {
    for (const double time : *bounds) {
      if (time <= 0 || time == kInfinity) continue;
      least = std::min(least, time);
      most = std::max(most, time);
    }
  }
  if (!(least < most)) {
    throw Error("singular_hessian", "The accelerated-failure-time model needs two different positive times.");
  }
  LogBounds bounds{Vector(outcome.size()), Vector(outcome.size()), (std::log(most) + std::log(least)) / 2,
                   (std::log(most) - std::log(least)) / 2};
  for (Index row = 0; row < outcome.size(); ++row) {
    const double high = std::log(std::max(outcome.upper[row], least));
    bounds.low[row] = (std::log(std::max(outcome.lower[row], 0.0)) - bounds.centre) / bounds.scale;
    bounds.high[row] = (high - bounds.centre) / bounds.scale;
    if (bounds.low[row] == bounds.high[row]) bounds.jacobian += high + std::log(bounds.scale);
  }
  return bounds;
}

}  // namespace

double error_cdf(AftDistribution distribution, double w) { return std::exp(log_below(distribution, w)); }

double error_median(AftDistribution distribution) {
  return distribution == AftDistribution::weibull ? std::log(std::numbers::ln2) : 0;
}

AftFit aft_regression(const TrainingSet& data, AftDistribution distribution, double tolerance) {
  const Index rows = data.outcome.size();
  const Index p = data.x.cols();
  const ScaledColumns x = scale_columns(data, all_rows(rows), "The accelerated-failure-time model");
  const LogBounds y = log_bounds(data.outcome);

  // The parameters are gamma, its intercept (at p), and tau (at p + 1).
  Vector by_location(rows);
  Vector location_location(rows);
  Vector location_tau(rows);
  double tau_tau = 0;
  const auto evaluate = [&](const Vector& parameters, Vector& gradient) {
    const double tau = parameters[p + 1];
    if (!(tau > 0)) return kInfinity;
    const Vector location = transposed_times(x.patients, parameters.head(p)).array() + parameters[p];
    double objective = y.jacobian;
    gradient = Vector::Zero(p + 2);
    tau_tau = 0;
    for (Index row = 0; row < rows; ++row) {
      const AftTerm term = aft_term(distribution, y.low[row], y.high[row], location[row], tau);
      objective += term.value;
      by_location[row] = term.by_location;
      gradient[p + 1] += term.by_tau;
      location_location[row] = std::max(0.0, term.location_location);
      location_tau[row] = term.location_tau;
      tau_tau += term.tau_tau;
    }
    gradient.head(p) = times(x.patients, by_location);
    gradient[p] = by_location.sum();
    return objective;
  };
  const auto hessian = [&] {
    constexpr Index kBlock = 256;
    Matrix products = Matrix::Zero(p, p);
    for (Index first = 0; first < rows; first += kBlock) {
      const Index count = std::min(kBlock, rows - first);
      const Vector roots = location_location.segment(first, count).cwiseSqrt();
      add_row_products(x.patients.middleCols(first, count) * roots.asDiagonal(), 1, products);
    }
    Matrix result = Matrix::Zero(p + 2, p + 2);
    result.topLeftCorner(p, p) = products;
    result.row(p).head(p) = times(x.patients, location_location);
    result.row(p + 1).head(p) = times(x.patients, location_tau);
    result(p, p) = location_location.sum();
    result(p + 1, p) = location_tau.sum();
    result(p + 1, p + 1) = tau_tau;
    return result;
  };
  const auto name = [&](Index j) {
    return j < p ? data.column_name(j) : std::string(j == p ? "the intercept" : "the spread of times");
  };
  const LikelihoodFit fit =
      maximise({evaluate, hessian, name, rows}, 2 * Vector::Unit(p + 2, p + 1), tolerance);

  const double tau = fit.parameters[p + 1];
  AftFit result{.scale = y.scale / tau, .summary = fit.summary};
  result.coefficients = result.scale * fit.parameters.head(p).cwiseQuotient(x.scale);
  const double offset = result.scale * fit.parameters[p] - result.coefficients.dot(x.centre);
  result.intercept = y.centre + offset;

  // The derivatives of (coefficients, intercept, log scale) in the fitted parameters.
  Matrix change = Matrix::Zero(p + 2, p + 2);
  change.diagonal().head(p) = result.scale * x.scale.cwiseInverse();
  change.row(p).head(p) = -result.scale * x.centre.cwiseQuotient(x.scale);
  change(p, p) = result.scale;
  change.col(p + 1).head(p) = -result.coefficients / tau;
  change(p, p + 1) = -offset / tau;
  change(p + 1, p + 1) = -1 / tau;
  result.covariance = product(product(change, fit.covariance), Matrix(change.transpose()));
  return result;
}

}  // namespace survsvm
