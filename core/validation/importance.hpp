// Permutation importance: how far the concordance on held-out rows falls when one column is shuffled.
#pragma once

#include "core/pipeline/pipeline.hpp"

namespace survsvm {

struct Importance {
  std::vector<std::string> columns;
  Vector falls;
  Vector variances;
};

/// The positions in `fitted.columns` of up to `count` columns: those most associated with the outcome among
/// the training `rows`. Held-out rows have no say, so they can still judge these columns.
std::vector<int> columns_to_explain(const FittedPipeline& fitted, const Dataset& data, const Rows& rows,
                                    int count);

/// How many rows may be scored `passes` times over at a bounded cost, but at least `least`.
Index affordable_rows(const Pipeline& pipeline, Index passes, Index least);

/// `table` has the pipeline's columns and the rows of `outcome`. A sample stands in for a long table.
Importance permutation_importance(const Pipeline& pipeline, const Table& table, const Outcome& outcome,
                                  const std::vector<int>& columns, int shuffles, Random& random);

}  // namespace survsvm
