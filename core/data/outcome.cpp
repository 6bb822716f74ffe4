#include "core/data/outcome.hpp"

#include <algorithm>
#include <utility>

#include "core/base/error.hpp"
#include "core/base/order.hpp"
#include "core/base/text.hpp"
#include "core/base/vectors.hpp"

namespace survsvm {
namespace {

void check_time(double time, Index row) {
  if (!std::isfinite(time)) {
    throw Error("missing_time", row_name(row) + " has no finite time. Fill it in or leave the row out.");
  }
  if (time < 0) {
    throw Error("negative_time",
                row_name(row) + " has time " + to_text(time) + ". Check its start and end dates.");
  }
}

void check_lengths(Index rows, Index other, const std::string& names) {
  if (rows == 0) throw Error("no_rows", "The outcome has no rows.");
  if (rows != other) {
    throw Error("length_mismatch", names + " differ in length: " + std::to_string(rows) + " and " +
                                       std::to_string(other) + " rows.");
  }
}

/// The one rule for tied times: those that differ only by rounding, such as 0.3 and 0.1 + 0.2, become the
/// smallest of them. The tolerance is relative, so the unit of time has no effect.
void merge_rounding_ties(Vector& time) {
  double anchor = -kInfinity;
  for (const int row : ascending_order(time)) {
    if (!std::isfinite(time[row])) continue;
    if (time[row] - anchor <= kTieTolerance * time[row]) time[row] = anchor;
    anchor = time[row];
  }
}

}  // namespace

Outcome Outcome::from_times(Vector time, const Vector& event, std::vector<int> competing) {
  check_lengths(time.size(), event.size(), "time and event");
  if (!competing.empty()) check_lengths(time.size(), std::ssize(competing), "time and competing");
  for (Index row = 0; row < time.size(); ++row) {
    check_time(time[row], row);
    if (event[row] != 0 && event[row] != 1) {
      throw Error("bad_event", row_name(row) + " has event " + to_text(event[row]) +
                                   ". Use 1 for an event and 0 for censoring.");
    }
    if (!competing.empty() && (competing[row] < 0 || (competing[row] > 0 && event[row] == 1))) {
      throw Error("bad_event",
                  row_name(row) + " must have the event, one competing cause (1, 2, ...) or neither.");
    }
  }
  merge_rounding_ties(time);
  Vector upper = (event.array() == 1).select(time, kInfinity);
  return {std::move(time), std::move(upper), std::move(competing)};
}

Outcome Outcome::from_bounds(Vector lower, Vector upper) {
  check_lengths(lower.size(), upper.size(), "lower and upper");
  const Index rows = lower.size();
  Vector bounds(2 * rows);
  for (Index row = 0; row < rows; ++row) {
    if (lower[row] != -kInfinity) check_time(lower[row], row);
    if (upper[row] != kInfinity || lower[row] == -kInfinity) check_time(upper[row], row);
    bounds[row] = lower[row];
    bounds[rows + row] = upper[row];
  }
  merge_rounding_ties(bounds);
  lower = bounds.head(rows);
  upper = bounds.tail(rows);
  for (Index row = 0; row < rows; ++row) {
    if (lower[row] > upper[row]) {
      throw Error("bounds_reversed", row_name(row) + " has its lower bound " + to_text(lower[row]) +
                                         " above its upper bound " + to_text(upper[row]) + ".");
    }
  }
  return {std::move(lower), std::move(upper), {}};
}

Vector Outcome::times() const { return lower.array().isFinite().select(lower, upper); }

Vector Outcome::last_times() const { return upper.array().isFinite().select(upper, lower); }

double Outcome::typical_time() const {
  Vector positive = values_where((times() + last_times()) / 2, [](double time) { return time > 0; });
  return positive.size() == 0 ? 1 : quantile(std::move(positive), 0.5);
}

Vector Outcome::events() const { return upper.array().isFinite().cast<double>(); }

bool Outcome::is_right_censored() const {
  return (lower.array() == upper.array() || upper.array() == kInfinity).all();
}

void Outcome::require_right_censored(const std::string& method) const {
  if (!is_right_censored()) {
    throw Error(
        "unsupported_censoring",
        method + " needs exact or right-censored times, but some rows are left- or interval-censored.");
  }
}

Outcome Outcome::subset(const Rows& rows) const {
  return {gather(lower, rows), gather(upper, rows), competing.empty() ? Rows() : gather(competing, rows)};
}

}  // namespace survsvm
