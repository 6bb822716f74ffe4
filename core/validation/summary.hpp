// One model's figures, from its evaluations on all splits.
#pragma once

#include "core/estimators/group_curves.hpp"
#include "core/metrics/discrimination.hpp"
#include "core/metrics/probability.hpp"
#include "core/validation/evaluation.hpp"
#include "core/validation/verdict.hpp"

namespace survsvm {

/// Repeat after repeat. A split whose fit failed has none.
using Evaluations = std::vector<std::optional<Evaluation>>;

/// NaN where no split gave the metric.
struct Series {
  Vector estimate;
  Vector lower;
  Vector upper;
};

struct PairedMetrics {
  std::optional<Interval> concordance;
  std::optional<Interval> uno_concordance;
  std::optional<Interval> auc;
  std::optional<Interval> brier;
  std::optional<Interval> integrated_brier;
};

struct Classification {
  std::optional<Interval> accuracy;
  std::optional<Interval> matthews;
  std::optional<Interval> mutual_information;
  std::optional<Interval> sensitivity;
  std::optional<Interval> specificity;
  std::optional<Interval> f1;
};

struct Performance : PairedMetrics {
  std::optional<Interval> calibration_slope;
  Classification classification;
  Series auc_over_time;
  Series brier_over_time;
  Vector fold_concordance;
  std::optional<PairedMetrics> difference;
  std::optional<CalibrationPlot> calibration;
  std::optional<RocCurve> roc;
  std::optional<DecisionCurve> decision_curve;
};

struct ColumnImportance : Interval {
  std::string column;
};

struct ModelSummary {
  /// Per cause.
  std::vector<Performance> causes;
  std::vector<ColumnImportance> importance;
  std::optional<GroupCurves> risk_groups;
  Diagnostics warnings;
  /// None if no split gave a concordance.
  std::optional<Standing> standing;
};

/// `reference` is empty, or holds the reference model's evaluations on the same splits. `refit_warnings` are
/// those of the model that is kept, which the splits' own are merged with.
ModelSummary summarise_model(const Outcome& outcome, const Protocol& protocol, const Evaluations& splits,
                             const Evaluations& reference, const Diagnostics& refit_warnings = {});

/// For the event of interest.
Performance summarise_baseline(const Outcome& outcome, const Protocol& protocol, const Evaluations& splits);

}  // namespace survsvm
