#include "core/pipeline/folds.hpp"

#include <algorithm>

#include "core/base/order.hpp"
#include "core/base/vectors.hpp"
#include "core/preprocess/row_order.hpp"

namespace survsvm {
namespace {

/// Exact events, events within bounds, censored rows, then each competing cause.
int stratum_of(const Outcome& outcome, int row) {
  if (std::isfinite(outcome.upper[row])) return outcome.event(row) ? 0 : 1;
  return 2 + outcome.competing_cause(row);
}

/// At each position, when its patient is dealt: stratum after stratum, each in random order.
Rows dealing_turns(const Dataset& data, const Rows& order, Random& random) {
  const Rows numbers = patient_numbers(data, order);
  Vector strata(numbers.back() + 1);
  for (std::size_t i = 0; i < order.size(); ++i) strata[numbers[i]] = stratum_of(data.outcome, order[i]);
  Rows patients = all_rows(strata.size());
  random.shuffle(patients);
  Rows turns(patients.size());
  int turn = 0;
  for (const int position : ascending_order(gather(strata, patients))) turns[patients[position]] = turn++;
  return gather(turns, numbers);
}

}  // namespace

Rows stratified_folds(const Dataset& data, const Rows& order, int folds, Random& random) {
  Rows turns = dealing_turns(data, order, random);
  for (int& turn : turns) turn %= folds;
  return turns;
}

Rows stratified_hold_out(const Dataset& data, const Rows& order, double share, Random& random) {
  Rows turns = dealing_turns(data, order, random);
  for (int& turn : turns) turn = std::round((turn + 1) * share) > std::round(turn * share) ? 0 : -1;
  return turns;
}

int inner_folds_used(int folds, Index events) {
  constexpr double kEnoughEvents = 1500;
  return static_cast<int>(std::ceil(folds * std::min(1.0, kEnoughEvents / static_cast<double>(events))));
}

Split split_off(const Rows& folds, int fold) {
  Split split;
  for (int position = 0; position < std::ssize(folds); ++position) {
    (folds[position] == fold ? split.held_out : split.training).push_back(position);
  }
  return split;
}

}  // namespace survsvm
