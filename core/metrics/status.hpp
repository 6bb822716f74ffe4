// Who has had the event by a given time. Every metric at a time is a weighted one of this status.
#pragma once

#include "core/estimators/kaplan_meier.hpp"

namespace survsvm {

struct Status {
  /// 1 for the event of interest up to and at the time. 0 otherwise, also after a competing event.
  Vector event;
  /// 0 for a row whose status is unknown.
  Vector weight;
};

/// Weight 1 for each row of known status, which over-represents events. A row censored at `time` is
/// event-free. Throws for left- or interval-censored rows.
Status known_status(const Outcome& outcome, double time);

/// Weights that undo censoring: a row of known status that ends at t weighs 1 / G(min(t, time)-), G being a
/// `censoring_curve`.
Status weighted_status(const Outcome& outcome, const KaplanMeier& censoring, double time);

/// The last time at which those weights are stable: a tenth of the rows reach it.
double last_stable_time(const Outcome& outcome);

/// Up to `count` evenly spaced times, from when a twentieth of the events have happened to
/// `last_stable_time`.
Vector evaluation_times(const Outcome& outcome, int count);

}  // namespace survsvm
