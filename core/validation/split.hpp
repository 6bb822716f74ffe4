// The unit of work of an analysis: one model on one split.
#pragma once

#include "core/validation/evaluation.hpp"
#include "core/validation/refit.hpp"

namespace survsvm {

struct SplitTask {
  Choice choice;
  Protocol protocol;
  /// Each row's fold. Empty to train on every row.
  Vector assignment;
  int repeat = 0;
  int fold = 0;
  /// Whether to return the pipeline and its description.
  bool keep = false;
};

struct SplitResult {
  std::optional<Evaluation> evaluation;
  std::optional<Refit> refit;
};

SplitResult fit_split(const Dataset& data, const SplitTask& task);

/// The no-predictor baseline on every split, repeat after repeat.
std::vector<std::optional<Evaluation>> baseline_splits(const Outcome& outcome,
                                                       const std::vector<Vector>& assignments,
                                                       const Protocol& protocol);

}  // namespace survsvm
