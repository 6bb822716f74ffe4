// Cox's partial likelihood as a function of the rows' log hazards f.
//
// At an event time with m tied events, let R be the sum of exp(f) over the rows at risk and T the sum over
// the events. Then
//
//   -log L = sum over times [ sum_{r < m} log(R - share_r T) - sum of f over the events ]
//
// with share_r = r / m (Efron) or 0 (Breslow). Each time's sums are kept relative to the largest f at risk,
// so every denominator lies between 1 / m and n, whatever f is. Risk sets are nested, so all is O(n).
#pragma once

#include <vector>

#include "core/data/outcome.hpp"

namespace survsvm {

enum class Ties { efron, breslow };

/// Rows may come in any order; sorted by time is fastest. All but `evaluate` refer to the last f.
class PartialLikelihood {
 public:
  /// Throws for left- or interval-censored rows.
  PartialLikelihood(const Outcome& outcome, Ties ties);

  /// Minus the log likelihood, and its gradient in f.
  double evaluate(const Vector& f, Vector& gradient);
  [[nodiscard]] Vector hessian_times(const Vector& v) const;
  /// Each row's cumulative hazard at its own time. The Hessian is this diagonal less a positive matrix.
  [[nodiscard]] const Vector& expected_events() const { return expected_; }

  /// The distinct times of events, ascending.
  [[nodiscard]] const Vector& event_times() const { return times_; }
  /// The cumulative hazard of a row with f = 0, at each of `event_times`.
  [[nodiscard]] Vector baseline_hazard() const;

  // The next two weigh each event time's term by `emphasis` >= 0. All ones give the likelihood itself.
  [[nodiscard]] Vector gradient(const Vector& emphasis) const;
  /// The lower triangle of X'HX, where `patients` is X' and so has a column per row of the outcome.
  [[nodiscard]] Matrix information(const Matrix& patients, const Vector& emphasis) const;

 private:
  /// An event time. It owns the positions up to the next one's, its events first.
  struct Step {
    int begin = 0;
    int events_end = 0;
    int end = 0;
    /// The largest f at risk, and exp(the next step's shift - this one's), which converts between scales.
    double shift = 0;
    double carry = 0;
    /// Sums over r of 1 / denominator and share / denominator.
    double hazard = 0;
    double tied_hazard = 0;
    /// Sums over r of (1, share, share^2) / denominator^2.
    double curvature = 0;
    double cross_curvature = 0;
    double tied_curvature = 0;
  };

  [[nodiscard]] Vector expected_with(const Vector& emphasis) const;

  Ties ties_;
  /// The rows that are at risk at some event, by position.
  Rows order_;
  std::vector<Step> steps_;
  Vector times_;
  Vector is_event_;
  /// By position, exp(f - its step's shift).
  Vector weights_;
  Vector expected_;
};

}  // namespace survsvm
