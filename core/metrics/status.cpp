#include "core/metrics/status.hpp"

#include <algorithm>

#include "core/base/order.hpp"
#include "core/base/vectors.hpp"

namespace survsvm {

Status known_status(const Outcome& outcome, double time) {
  outcome.require_right_censored("A metric at a fixed time");
  Status status{(outcome.upper.array() <= time).cast<double>(), Vector(outcome.size())};
  for (Index row = 0; row < outcome.size(); ++row) {
    const bool competed = outcome.competing_cause(row) > 0;
    status.weight[row] = outcome.event(row) || competed || outcome.lower[row] >= time ? 1 : 0;
  }
  return status;
}

Status weighted_status(const Outcome& outcome, const KaplanMeier& censoring, double time) {
  Status status = known_status(outcome, time);
  const double followed_throughout = censoring.before(time);
  for (Index row = 0; row < outcome.size(); ++row) {
    if (status.weight[row] == 0) continue;
    const double followed =
        outcome.lower[row] < time ? censoring.before(outcome.lower[row]) : followed_throughout;
    status.weight[row] = followed > 0 ? 1 / followed : 0;
  }
  return status;
}

double last_stable_time(const Outcome& outcome) {
  Vector times = outcome.times();
  const Index position = times.size() - (times.size() + 9) / 10;
  std::nth_element(times.data(), times.data() + position, times.data() + times.size());
  return times[position];
}

Vector evaluation_times(const Outcome& outcome, int count) {
  const double last = last_stable_time(outcome);
  Rows events = all_rows(outcome.size());
  std::erase_if(events, [&](int row) { return outcome.upper[row] == kInfinity; });
  const double first = events.empty() ? last : quantile(outcome.upper(events), 0.05);
  if (first >= last || count < 2) return Vector::Constant(1, last);
  return Vector::LinSpaced(count, first, last);
}

}  // namespace survsvm
