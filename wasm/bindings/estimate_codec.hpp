// The shapes of wasm/schema/estimates.ts.
#pragma once

#include "core/calibration/calibration.hpp"
#include "core/estimators/column_summary.hpp"
#include "core/estimators/cox_inference.hpp"
#include "core/estimators/group_curves.hpp"
#include "core/metrics/discrimination.hpp"
#include "core/metrics/probability.hpp"
#include "wasm/bindings/data_codec.hpp"

namespace survsvm {

SURVSVM_FIELDS(ChiSquareTest, statistic, degrees, p_value)
SURVSVM_FIELDS(Interval, estimate, lower, upper)
SURVSVM_FIELDS(HazardRatio, name, coefficient, standard_error, estimate, lower, upper, p_value, per, scaled)

SURVSVM_ENUM(Estimator, "kaplan-meier", "aalen-johansen", "turnbull")
SURVSVM_FIELDS(Curve, time, estimate, lower, upper)
SURVSVM_FIELDS(Median, estimate, lower, upper)
SURVSVM_FIELDS(RestrictedMean, estimate, standard_error, lower, upper)
SURVSVM_FIELDS(AtRiskTable, at_risk, censored, events, competing)
SURVSVM_FIELDS(GroupCurve, label, rows, events, curve, competing, censored_time, censored_estimate, table,
               median, median_follow_up, restricted_mean, hazard_ratio)
SURVSVM_FIELDS(GroupCurves, estimator, groups, times, restricted_to, log_rank, missing)
SURVSVM_FIELDS(GroupOptions, by, groups, cuts, times, until, in_months, restricted_to)

SURVSVM_FIELDS(NumericSummary, mean, standard_deviation, minimum, lower_quartile, median, upper_quartile,
               maximum, edges, values, value_counts)
SURVSVM_FIELDS(ColumnSummary, name, present, missing, counts, numeric)

SURVSVM_FIELDS(CoxTermTests, name, effect, proportional_hazards)
SURVSVM_FIELDS(CoxInference, rows, events, hazard_ratios, terms, likelihood_ratio, wald, score,
               proportional_hazards)

SURVSVM_FIELDS(RocCurve, false_positive_rate, sensitivity)
SURVSVM_FIELDS(CalibrationPlot, rows, predicted, observed, lower, upper)
SURVSVM_FIELDS(DecisionCurve, threshold, net_benefit, treat_all)

SURVSVM_ENUM(AftDistribution, "weibull", "lognormal", "loglogistic")
SURVSVM_FIELDS(CauseHazard, centre, slope, jumps)
SURVSVM_FIELDS(ParametricTimes, distribution, intercept, slope, scale)
SURVSVM_FIELDS(Calibration, time, causes, parametric, diagnostics)
SURVSVM_FIELDS(PredictedCurves, survival, incidence)

}  // namespace survsvm
