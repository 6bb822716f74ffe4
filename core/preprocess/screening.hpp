// Ranks columns by Gehan's test, one at a time. It needs only which rows are known to outlast which, so it
// takes any censoring, and costs O(rows) per column.
#pragma once

#include "core/preprocess/table.hpp"

namespace survsvm {

/// Per row, the rows known to have their event later less those known to have it earlier. They sum to 0.
Vector gehan_scores(const Outcome& outcome);

/// Up to `count` of `columns`, the most associated with `outcome` first. `outcome` is that of `rows`.
std::vector<int> strongest_columns(const Table& table, const Rows& rows, const Outcome& outcome,
                                   const std::vector<int>& columns, int count);

/// The best `count` columns in the table's order; all of them if `count` is 0.
std::vector<int> screen_columns(const Table& table, const Rows& rows, const Outcome& outcome, int count);

/// A category's rows as numbers: the mean of `scores` over each one's level.
Vector level_means(const Vector& codes, int levels, const Vector& scores);

}  // namespace survsvm
