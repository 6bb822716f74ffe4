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

}  // namespace survsvm
