// An outcome with competing risks, seen from one of its causes. Cause 0 is the event of interest.
#pragma once

#include "core/data/outcome.hpp"

namespace survsvm {

/// 1, plus the number of the highest competing cause.
int cause_count(const Outcome& outcome);

/// The outcome of one cause, with every other cause censored.
Outcome cause_specific(const Outcome& outcome, int cause);

/// The outcome with one cause as the event of interest, and the others competing with it.
Outcome with_cause_first(const Outcome& outcome, int cause);

}  // namespace survsvm
