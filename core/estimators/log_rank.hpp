#pragma once

#include <optional>
#include <vector>

#include "core/data/outcome.hpp"
#include "core/estimators/chi_square_test.hpp"

namespace survsvm {

/// Tests that the groups share one hazard, as R's survdiff does. Competing events count as censored, and rows
/// in no group are ignored. Empty unless two groups are at risk at some event.
std::optional<ChiSquareTest> log_rank(const Outcome& outcome, const std::vector<Rows>& groups);

}  // namespace survsvm
