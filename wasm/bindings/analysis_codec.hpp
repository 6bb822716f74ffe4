// The shapes of wasm/study/operations.ts, wasm/schema/analysis.ts and a model file's pipeline.
#pragma once

#include "core/validation/hazard_ratios.hpp"
#include "core/validation/plan.hpp"
#include "core/validation/split.hpp"
#include "core/validation/summary.hpp"
#include "wasm/bindings/estimate_codec.hpp"
#include "wasm/bindings/model_codec.hpp"

namespace survsvm {

/// `{rows, cells, names, categories: [{column, levels}]}`.
void from_json(const Json& node, Table& table);

SURVSVM_FIELDS(Feature, level, centre, scale)
SURVSVM_FIELDS(PreparedColumn, source, typical, seen, features)
SURVSVM_FIELDS(ScoreScale, centre, spread)
SURVSVM_FIELDS(Scorer, preparation, model, scale)
SURVSVM_FIELDS(Pipeline, scorers, calibration, percentiles)

SURVSVM_ENUM(Method, "cross-validation", "hold-out", "column", "external")
SURVSVM_FIELDS(GridAxis, name, values)
SURVSVM_FIELDS(Choice, id, name, spec, grid, relative, extend_grid)
SURVSVM_FIELDS(Design, method, folds, repeats, share, groups, choices, every_model, causes, inner_folds,
               screening, horizon, in_months, risk_groups, explain, seed)
SURVSVM_FIELDS(PipelineOptions, causes, intervals, inner_folds, screening, horizon, seed)
SURVSVM_FIELDS(Protocol, pipeline, method, folds, repeats, horizon, times, in_months, risk_groups, explain)
SURVSVM_FIELDS(SplitTask, choice, protocol, assignment, repeat, fold, keep)

SURVSVM_FIELDS(Importance, columns, falls, variances)
SURVSVM_FIELDS(CauseEvaluation, estimates, variances, influence, probability)
SURVSVM_FIELDS(Evaluation, repeat, rows, causes, percentile, importance, diagnostics)

SURVSVM_FIELDS(Effect, column, values, levels, probability)
SURVSVM_FIELDS(TuningReport::Entry, position, concordance)
SURVSVM_FIELDS(TuningReport, axes, trials, chosen)
SURVSVM_FIELDS(ModelColumn, name, levels, typical, minimum, maximum)
SURVSVM_FIELDS(NamedWeight, name, weight)
SURVSVM_FIELDS(ExampleCurves::Patient, percentile, survival, incidence)
SURVSVM_FIELDS(ExampleCurves, time, patients)
SURVSVM_FIELDS(RefitReport, spec, converged, approximation_rank, holds_rows, preparation, tuning, curves,
               effects, weights)
SURVSVM_FIELDS(Refit, report, columns, pipeline, last_time, warnings)
SURVSVM_FIELDS(SplitResult, evaluation, refit)

SURVSVM_FIELDS(Series, estimate, lower, upper)
SURVSVM_FIELDS(PairedMetrics, concordance, uno_concordance, auc, brier, integrated_brier)
SURVSVM_FIELDS(Classification, accuracy, matthews, mutual_information, sensitivity, specificity, f1)
SURVSVM_FIELDS(Performance, concordance, uno_concordance, auc, brier, integrated_brier, calibration_slope,
               classification, auc_over_time, brier_over_time, fold_concordance, difference, calibration, roc,
               decision_curve)
SURVSVM_FIELDS(ColumnImportance, column, estimate, lower, upper)
SURVSVM_FIELDS(HazardRatios, cox, warnings)

SURVSVM_FIELDS(Pooled, estimate, standard_error, degrees)
SURVSVM_FIELDS(Standing, id, name, concordance, difference)
SURVSVM_ENUM(Conclusion, "better", "worse", "no-clear-difference", "no-signal", "alone")
SURVSVM_FIELDS(Verdict, signal, conclusion, subject, sentence)

}  // namespace survsvm
