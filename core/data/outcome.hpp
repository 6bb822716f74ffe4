#pragma once

#include <cmath>
#include <string>
#include <vector>

#include "core/base/types.hpp"

namespace survsvm {

/// Times that differ by less than this share of their size are equal.
inline constexpr double kTieTolerance = 1e-11;

/// What is known of each row's event time: it lies between `lower` and `upper`.
///
///   event at t          [t, t]        left-censored at t    (-inf, t]
///   right-censored      [t, inf)      interval-censored     [l, r]
///
/// A row that met a competing event is right-censored then, so code that ignores `competing` sees the
/// cause-specific outcome. Build one with `from_times` or `from_bounds`, which check it and settle ties.
struct Outcome {
  Vector lower;
  Vector upper;
  /// Per row, 0 or the number (from 1) of the competing cause that ended it. Empty without competing risks.
  std::vector<int> competing;

  /// `event` holds 0 and 1.
  static Outcome from_times(Vector time, const Vector& event, std::vector<int> competing = {});
  static Outcome from_bounds(Vector lower, Vector upper);

  [[nodiscard]] Index size() const { return lower.size(); }
  /// The time of the event or of censoring; of an interval, its lower end.
  [[nodiscard]] double time(Index row) const { return std::isfinite(lower[row]) ? lower[row] : upper[row]; }
  [[nodiscard]] Vector times() const;
  /// The same, but of an interval its upper end.
  [[nodiscard]] Vector last_times() const;
  [[nodiscard]] double end_of_follow_up() const { return last_times().maxCoeff(); }
  /// The median of the positive times, taking the middle of an interval; 1 if there is none.
  [[nodiscard]] double typical_time() const;
  /// Whether the event was seen at `time(row)`.
  [[nodiscard]] bool event(Index row) const { return lower[row] == upper[row]; }
  [[nodiscard]] int competing_cause(Index row) const { return competing.empty() ? 0 : competing[row]; }
  /// 1 for each row known to have had the event, at an exact time or not, and 0 for the others.
  [[nodiscard]] Vector events() const;
  [[nodiscard]] Index event_count() const { return upper.array().isFinite().count(); }
  /// Whether every row is an exact event or right-censored.
  [[nodiscard]] bool is_right_censored() const;
  /// Throws unless `is_right_censored()`. `method` begins the message.
  void require_right_censored(const std::string& method) const;

  [[nodiscard]] Outcome subset(const Rows& rows) const;
};

}  // namespace survsvm
