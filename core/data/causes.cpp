#include "core/data/causes.hpp"

#include <algorithm>

namespace survsvm {

int cause_count(const Outcome& outcome) {
  return outcome.competing.empty() ? 1 : 1 + std::ranges::max(outcome.competing);
}

Outcome cause_specific(const Outcome& outcome, int cause) {
  Outcome result{outcome.lower, outcome.upper, {}};
  if (cause == 0) return result;
  for (Index row = 0; row < outcome.size(); ++row) {
    result.upper[row] = outcome.competing_cause(row) == cause ? outcome.lower[row] : kInfinity;
  }
  return result;
}

Outcome with_cause_first(const Outcome& outcome, int cause) {
  if (cause == 0) return outcome;
  Outcome result = cause_specific(outcome, cause);
  result.competing = outcome.competing;
  for (Index row = 0; row < outcome.size(); ++row) {
    if (result.event(row)) result.competing[row] = 0;
    if (outcome.event(row)) result.competing[row] = cause;
  }
  return result;
}

}  // namespace survsvm
