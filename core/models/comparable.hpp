// The pairs that ranking models compare. Rows are sorted by time; equal times are never compared.
#pragma once

#include "core/data/outcome.hpp"
#include "core/solver/pairs.hpp"

namespace survsvm {

/// Each event must score at least 1 above every row that outlived it. Throws if there is no such pair.
Pairs all_pairs(const Outcome& outcome, double cost);

/// Each row is compared only with the events at the latest event time before its own, which share the cost
/// equally; they must score above it by the difference in time. With `first_as_event`, the rows at the
/// smallest time count as events. Throws if there is no such pair.
Pairs neighbour_pairs(const Outcome& outcome, double cost, bool first_as_event);

/// The same pairs for a score that rises with time.
Pairs reversed(Pairs pairs);

}  // namespace survsvm
