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

/// 1, plus the number of the highest competing cause.
int cause_count(const Outcome& outcome);

/// The outcome of one cause (0 is the event of interest), with every other cause censored.
Outcome cause_specific(const Outcome& outcome, int cause);

/// The largest finite bound.
double end_of_follow_up(const Outcome& outcome);

/// For exact and right-censored times. `events` gets at least `causes` columns.
RiskTable risk_table(const Outcome& outcome, int causes = 1);

}  // namespace survsvm
