// Random splits, stratified by how each row ends. A repeated patient's rows stay together.
#pragma once

#include "core/base/random.hpp"
#include "core/preprocess/table.hpp"

namespace survsvm {

/// The first part of every random stream of an analysis, so that no two uses share their draws.
enum Stream : std::uint64_t { kOuterFolds, kInnerFolds, kShuffles };

/// The fold, from 0, at each position of `order`, which is a `canonical_order`.
Rows stratified_folds(const Dataset& data, const Rows& order, int folds, Random& random);

/// At each position of `order`: 0 for about `share` of the rows, and -1 for the others.
Rows stratified_hold_out(const Dataset& data, const Rows& order, double share, Random& random);

/// A large cohort needs only some of its inner folds: enough events settle a choice and a calibration.
int inner_folds_used(int folds, Index events);

struct Split {
  Rows training;
  Rows held_out;
};

/// The positions outside and inside one fold.
Split split_off(const Rows& folds, int fold);

}  // namespace survsvm
