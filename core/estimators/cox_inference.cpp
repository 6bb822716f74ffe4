#include "core/estimators/cox_inference.hpp"

#include <cmath>

#include "core/base/error.hpp"
#include "core/base/linear_algebra.hpp"
#include "core/base/order.hpp"
#include "core/base/vectors.hpp"
#include "core/estimators/kaplan_meier.hpp"
#include "core/estimators/maximum_likelihood.hpp"

namespace survsvm {
namespace {

/// The score and its variance for gamma in beta(t) = beta + gamma g(t), at gamma = 0 and allowing for the
/// estimate of beta (Grambsch and Therneau 1994). Here g(t) = 1 - KM(t-).
struct Drift {
  Vector score;
  Matrix variance;
  /// The variance's diagonal before that allowance, which tells a true zero from rounding.
  Vector raw_variance;

  [[nodiscard]] std::optional<ChiSquareTest> test(const Rows& columns) const {
    for (const int j : columns) {
      if (!(variance(j, j) > 1e-10 * raw_variance[j])) return std::nullopt;
    }
    return quadratic_form_test(score(columns), variance(columns, columns), std::ssize(columns));
  }
};

Drift coefficient_drift(const TrainingSet& data, const CoxFit& fit, Ties ties) {
  const Rows rows = ascending_order(data.outcome.lower);
  const ScaledColumns x = scale_columns(data, rows, "The Cox model");
  const Outcome outcome = data.outcome.subset(rows);
  PartialLikelihood partial(outcome, ties);
  Vector residuals;
  partial.evaluate(transposed_times(x.patients, fit.coefficients.cwiseProduct(x.scale)), residuals);

  const KaplanMeier curve = kaplan_meier(outcome);
  const Vector g = partial.event_times().unaryExpr([&](double time) { return 1 - curve.before(time); });
  Matrix cross = partial.information(x.patients, g);
  symmetrise(cross);
  const Matrix own = partial.information(x.patients, g.cwiseAbs2());
  const Matrix covariance = x.scale.asDiagonal() * fit.covariance * x.scale.asDiagonal();
  return {times(x.patients, partial.gradient(g)), own - product(product(cross, covariance), cross),
          own.diagonal()};
}

/// 1, unless the column's standard deviation is far from that: then a power of ten near it.
double readable_units(const Vector& values) {
  const double deviation = std::sqrt((values.array() - values.mean()).square().mean());
  if (deviation >= 20) return std::pow(10, std::floor(std::log10(deviation / 2)));
  const bool whole = (values.array() == values.array().round()).all();
  return deviation > 0.1 || whole ? 1 : 1 / std::pow(10, std::floor(-std::log10(deviation)));
}

ChiSquareTest wald_test(const CoxFit& fit, const Rows& columns) {
  const auto degrees = std::ssize(columns);
  return quadratic_form_test(fit.coefficients(columns), fit.covariance(columns, columns), degrees)
      .value_or(chi_square_test(0, degrees));
}

}  // namespace

HazardRatio hazard_ratio(const CoxFit& fit, int column, const std::string& name, double per) {
  const double beta = fit.coefficients[column];
  const double error = std::sqrt(fit.covariance(column, column));
  const auto over = [&](double units) -> Interval {
    return {std::exp(units * beta), std::exp(units * (beta - kZ95 * error)),
            std::exp(units * (beta + kZ95 * error))};
  };
  return {over(1), name, beta, error, wald_test(fit, {column}).p_value, per, over(per)};
}

CoxInference cox_inference(const TrainingSet& data, std::vector<CoxTerm> terms, Ties ties) {
  const Rows columns = all_rows(data.x.cols());
  if (columns.empty()) throw Error("no_predictors", "Hazard ratios need at least one predictor that varies.");
  const CoxFit fit = cox_regression(data, ties, 1e-16);
  const Drift drift = coefficient_drift(data, fit, ties);
  CoxInference result{.rows = static_cast<int>(data.outcome.size()),
                      .events = static_cast<int>(data.outcome.event_count()),
                      .likelihood_ratio = chi_square_test(fit.likelihood_ratio, data.x.cols()),
                      .wald = wald_test(fit, columns),
                      .score = chi_square_test(fit.score, data.x.cols()),
                      .proportional_hazards = drift.test(columns)};
  const bool own_terms = terms.empty();
  for (const int j : columns) {
    const std::string name = data.names.empty() ? data.column_name(j) : data.names[j];
    result.hazard_ratios.push_back(hazard_ratio(fit, j, name, readable_units(data.x.col(j))));
    if (own_terms) terms.push_back({name, {j}});
  }
  for (const CoxTerm& term : terms) {
    result.terms.push_back({term.name, wald_test(fit, term.columns), drift.test(term.columns)});
  }
  return result;
}

}  // namespace survsvm
