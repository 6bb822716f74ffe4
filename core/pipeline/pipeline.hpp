// Preparation, model and calibration: the unit that is fitted, saved and applied. Everything in it is learned
// by `fit_pipeline`, which reads no row but the training rows.
#pragma once

#include "core/calibration/calibration.hpp"
#include "core/pipeline/tuning.hpp"

namespace survsvm {

/// It applies to a table of just the columns that it uses.
struct Pipeline {
  /// One for each cause, the event of interest first.
  std::vector<Scorer> scorers;
  Calibration calibration;
  /// The 0th to 100th percentiles of the training rows' out-of-fold scores for the event of interest.
  Vector percentiles;
};

/// A row per row of the table and a column per cause.
Matrix pipeline_scores(const Pipeline& pipeline, const Table& table);

/// From 0 to 100. Equal scores count a half.
Vector score_percentiles(const Pipeline& pipeline, const Vector& scores);

/// Throws unless a pipeline from outside is whole, and fits the table.
void check_pipeline(const Pipeline& pipeline, const Table& table);

struct PipelineOptions {
  /// The user's names of the event of interest and the competing causes.
  std::vector<std::string> causes{"event"};
  /// Whether the cohort has left- or interval-censored rows.
  bool intervals = false;
  int inner_folds = 5;
  /// Columns to keep; 0 keeps all.
  int screening = 0;
  /// For the classifiers. Without one they take the upper quartile of their training times.
  std::optional<double> horizon;
  std::uint64_t seed = 1;
};

struct TuningReport {
  struct Entry {
    /// On each axis.
    std::vector<int> position;
    std::optional<double> concordance;
  };
  /// As a single fit to the training rows would take them, with the other settings at the winner's.
  std::vector<GridAxis> axes;
  std::vector<Entry> trials;
  int chosen = 0;
};

struct FittedPipeline {
  Pipeline pipeline;
  /// The positions, in the training table, of the columns that it uses.
  std::vector<int> columns;
  // Of the event of interest. The spec is in the user's unit of time.
  ModelSpec spec;
  std::optional<TuningReport> tuning;
  Diagnostics diagnostics;
};

/// `rows` are in canonical order.
FittedPipeline fit_pipeline(const Dataset& data, const Rows& rows, const Choice& choice,
                            const PipelineOptions& options);

/// The pipeline that gives every patient the training rows' own curve.
Pipeline baseline_pipeline(const Outcome& outcome, Index causes);

}  // namespace survsvm
