#include "core/validation/split.hpp"

#include <algorithm>
#include <utility>

#include "core/validation/plan.hpp"

namespace survsvm {
namespace {

constexpr int kShuffledColumns = 40;
/// Over all splits together.
constexpr int kLeastShuffles = 5;

Evaluation evaluate_fitted(const FittedPipeline& fitted, const Dataset& data, const Split& split,
                           const SplitTask& task) {
  const Protocol& protocol = task.protocol;
  const Table table = data.table.subset(split.held_out, fitted.columns);
  Evaluation evaluation = evaluate_split(fitted.pipeline, table, data.outcome, split.held_out, protocol);
  evaluation.repeat = task.repeat;
  evaluation.diagnostics = fitted.diagnostics;
  if (protocol.explain) {
    Random random(protocol.pipeline.seed,
                  {kShuffles, static_cast<std::uint64_t>(task.repeat * protocol.folds + task.fold)});
    evaluation.importance =
        permutation_importance(fitted.pipeline, table, data.outcome.subset(split.held_out),
                               columns_to_explain(fitted, data, split.training, kShuffledColumns),
                               std::max(1, kLeastShuffles / (protocol.folds * protocol.repeats)), random);
  }
  return evaluation;
}

}  // namespace

SplitResult fit_split(const Dataset& data, const SplitTask& task) {
  const bool tested = task.assignment.size() > 0;
  const Split split =
      split_rows(data, tested ? task.assignment : Vector::Constant(data.table.rows, -1), task.fold);
  if (tested && (split.held_out.empty() || split.training.empty())) {
    throw Error("too_few_rows", "There are too few distinct patients to fill this fold.");
  }
  FittedPipeline fitted = fit_pipeline(data, split.training, task.choice, task.protocol.pipeline);
  SplitResult result;
  if (tested) result.evaluation = evaluate_fitted(fitted, data, split, task);
  if (task.keep) result.refit = describe_refit(std::move(fitted), data, split.training, task.protocol);
  return result;
}

std::vector<std::optional<Evaluation>> baseline_splits(const Outcome& outcome,
                                                       const std::vector<Vector>& assignments,
                                                       const Protocol& protocol) {
  const Dataset data{{.rows = outcome.size()}, outcome};
  std::vector<std::optional<Evaluation>> evaluations;
  for (int repeat = 0; repeat < protocol.repeats; ++repeat) {
    for (int fold = 0; fold < protocol.folds; ++fold) {
      const Split split = split_rows(data, assignments[repeat], fold);
      std::optional<Evaluation>& evaluation = evaluations.emplace_back();
      if (split.held_out.empty() || split.training.empty()) continue;
      const Pipeline pipeline =
          baseline_pipeline(outcome.subset(split.training), std::ssize(protocol.pipeline.causes));
      evaluation =
          evaluate_split(pipeline, {.rows = std::ssize(split.held_out)}, outcome, split.held_out, protocol);
      evaluation->repeat = repeat;
    }
  }
  return evaluations;
}

}  // namespace survsvm
