// Effect curves (partial dependence): the mean predicted probability, were everyone to have one value in a
// column.
#pragma once

#include "core/pipeline/pipeline.hpp"

namespace survsvm {

struct Effect {
  std::string column;
  /// Quantiles of a number; or else `levels` names the commonest categories.
  Vector values;
  std::vector<std::string> levels;
  /// Of the event of interest by the horizon.
  Vector probability;
};

/// `table` holds the training rows of the pipeline's columns, in canonical order.
std::vector<Effect> effect_curves(const Pipeline& pipeline, const Table& table,
                                  const std::vector<int>& columns, double horizon);

/// Up to `count` rows at even steps. Of rows in canonical order, that is a sample stratified by time.
Table evenly_sampled(const Table& table, Index count);

}  // namespace survsvm
