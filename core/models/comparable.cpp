#include "core/models/comparable.hpp"

#include "core/base/error.hpp"
#include "core/base/vectors.hpp"

namespace survsvm {
namespace {

/// A group per event time, with the number of its events for a cost.
Pairs grouped_by_event_time(const Outcome& outcome, bool first_as_event) {
  const Index rows = outcome.size();
  Pairs pairs{Rows(rows, -1), Rows(rows, -1)};
  std::vector<double> sizes;
  int earlier = -1;
  for (Index i = 0; i < rows; ++i) {
    if (i > 0 && outcome.lower[i] > outcome.lower[i - 1]) earlier = static_cast<int>(sizes.size()) - 1;
    pairs.follows[i] = earlier;
    if (outcome.event(i) || (first_as_event && outcome.lower[i] == outcome.lower[0])) {
      pairs.leads[i] = earlier + 1;
      sizes.resize(earlier + 2);
      ++sizes.back();
    }
  }
  if (earlier < 0) {
    throw Error("no_pairs",
                "No event comes strictly before another row's time, so there is no pair to rank. Check that "
                "the times differ and that the right value marks the event.");
  }
  pairs.costs = to_vector(sizes);
  return pairs;
}

}  // namespace

Pairs all_pairs(const Outcome& outcome, double cost) {
  Pairs pairs = grouped_by_event_time(outcome, false);
  pairs.transitive = true;
  pairs.costs.setConstant(cost);
  pairs.margin = 1;
  pairs.shifts = Vector::Zero(outcome.size());
  return pairs;
}

Pairs neighbour_pairs(const Outcome& outcome, double cost, bool first_as_event) {
  Pairs pairs = grouped_by_event_time(outcome, first_as_event);
  pairs.costs = cost / pairs.costs.array();
  pairs.shifts = outcome.lower;
  return pairs;
}

Pairs reversed(Pairs pairs) {
  pairs.direction = -pairs.direction;
  return pairs;
}

}  // namespace survsvm
