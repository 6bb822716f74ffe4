// A fitted pipeline, judged on the held-out rows of one split.
#pragma once

#include "core/estimators/kaplan_meier.hpp"
#include "core/validation/importance.hpp"
#include "core/validation/protocol.hpp"

namespace survsvm {

/// Positions in a `CauseEvaluation`. Those before `kPairedMetrics` are also compared between models.
enum Metric : int {
  kConcordance,
  kUnoConcordance,
  kAuc,
  kBrier,
  kIntegratedBrier,
  kPairedMetrics,
  kAccuracy = kPairedMetrics,
  kMatthews,
  kMutualInformation,
  kSensitivity,
  kSpecificity,
  kF1,
  /// Then the AUC at each of the protocol's times, then the Brier score at each.
  kOverTime,
};

struct CauseEvaluation {
  /// NaN where the rows cannot define the metric.
  Vector estimates;
  Vector variances;
  /// A row per held-out row and a column per paired metric.
  Matrix influence;
  /// Of this cause by the horizon, per held-out row.
  Vector probability;
};

struct Evaluation {
  int repeat = 0;
  /// In canonical order. Doubles, as those cross to JavaScript in one piece.
  Vector rows;
  std::vector<CauseEvaluation> causes;
  /// Of each row's score among the training rows'.
  Vector percentile;
  Importance importance;
  Diagnostics diagnostics;
};

/// `table` has the pipeline's columns and the held-out `rows`; `outcome` has all rows.
Evaluation evaluate_split(const Pipeline& pipeline, const Table& table, const Outcome& outcome,
                          const Rows& rows, const Protocol& protocol);

}  // namespace survsvm
