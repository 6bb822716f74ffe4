#pragma once

#include "core/data/outcome.hpp"

namespace survsvm {

/// The counts at each distinct time, ascending. A row is at risk up to and including its own time.
struct RiskTable {
  Vector time;
  Vector at_risk;
  /// A row per time; a column for the event of interest, then one for each competing cause.
  Matrix events;
  /// Rows that end with no event of any cause.
  Vector censored;
  /// For each row of the outcome, the position of its time.
  Rows step;
};

/// For exact and right-censored times. `events` gets at least `causes` columns.
RiskTable risk_table(const Outcome& outcome, int causes = 1);

}  // namespace survsvm
