// Step functions are stored as two vectors: ascending times, and the value from each time on.
#pragma once

#include <algorithm>

#include "core/base/types.hpp"

namespace survsvm {

/// How many of the ascending `times` are at or before `time`.
inline Index steps_through(const Vector& times, double time) {
  return std::upper_bound(times.data(), times.data() + times.size(), time) - times.data();
}

/// How many of the ascending `times` are strictly before `time`.
inline Index steps_before(const Vector& times, double time) {
  return std::lower_bound(times.data(), times.data() + times.size(), time) - times.data();
}

/// The value after `steps` steps, from `start`.
inline double value_after(const Vector& values, Index steps, double start) {
  return steps == 0 ? start : values[steps - 1];
}

/// At most `limit` steps that stand for all: the last, and those at which `progress`, which rises to 1,
/// passes a multiple of 1 / (limit - 1).
inline Rows thinned_steps(const Vector& progress, int limit) {
  Rows kept;
  int passed = 0;
  for (int step = 0; step < progress.size(); ++step) {
    const auto reached = static_cast<int>(progress[step] * (limit - 1));
    if (progress.size() <= limit || reached > passed || step + 1 == progress.size()) kept.push_back(step);
    passed = reached;
  }
  return kept;
}

}  // namespace survsvm
