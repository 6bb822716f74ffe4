// What is known of each row at a horizon, for the models that classify there.
#pragma once

#include "core/data/outcome.hpp"
#include "core/models/spec.hpp"
#include "core/models/statement.hpp"

namespace survsvm {

struct HorizonLabels {
  /// +1: the event by the horizon. -1: event-free at it. 0: censored before it.
  std::vector<int> labels;
  /// The chance of being event-free at the horizon. For an unknown row it is S(horizon) / S(t) with the
  /// weights "km", t / horizon with "proportional", and 0 with "none".
  Vector event_free;
};

/// Reads `horizon` and `weights` from the spec. Throws unless both classes occur.
HorizonLabels label_at_horizon(const Outcome& outcome, const ModelSpec& spec);

/// A hinge per row. An unknown row counts as event-free, its cost weighted by the chance of that.
void add_weighted_hinges(const HorizonLabels& known, double cost, Margins& margins);

}  // namespace survsvm
