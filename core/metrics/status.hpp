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

/// Weights that undo censoring, G being a `censoring_curve`: 1 / G(t-) for an event of any cause at t, and
/// 1 / G(time) for a row followed beyond `time`. Throws for left- or interval-censored rows.
Status weighted_status(const Outcome& outcome, const KaplanMeier& censoring, double time);

/// Weight 1 for each row of known status, which over-represents events. A row censored at `time` is
/// event-free.
Status known_status(const Outcome& outcome, double time);

/// The last time at which the weights are stable: a tenth of the rows, and at least one, are followed beyond
/// it.
double last_stable_time(const Outcome& outcome);

/// Up to `count` evenly spaced times, from when a twentieth of the events have happened to
/// `last_stable_time`.
Vector evaluation_times(const Outcome& outcome, int count);

}  // namespace survsvm
