// Synthetic cohorts with a known truth, after Sanz, Reverter and Valim (2020). The defaults are our preset of
// their study.
//
//   hazard(t) = rate exp(shape t + risk),   risk = x.coefficients + nonlinear (z^2 - 1) / sqrt(2) + frailty
//
// where z is the first feature less its mean. Features are normal with variance 1.
#pragma once

#include <cstdint>

#include "core/base/random.hpp"
#include "core/data/training_set.hpp"

namespace survsvm {

/// Of the times of early censoring: Beta(1, 1), (2, 5) or (5, 2), times the horizon.
enum class Skew { zero, positive, negative };

struct Simulation {
  int rows = 300;
  int features = 30;
  /// The features form a block per value, as even in size as may be, with that correlation inside it.
  Vector correlations{{0, 0.2, 0.5, 0.8}};
  /// The log hazard ratio of the first feature of each block. The others have none.
  double effect = 1.75;
  /// One per feature. If given, they replace `effect`.
  Vector coefficients;
  /// The standard deviation of a U-shaped effect of the first feature.
  double nonlinear = 0;
  /// Five hidden groups of equal size have -2, -1, 0, 1 and 2 times this log hazard.
  double frailty = 0;
  double shape = 0.1;
  /// Follow-up ends here.
  double horizon = 18;
  /// The share that is event-free at the horizon.
  double survival = 0.6;
  /// The share that is censored before both its event and the horizon.
  double censoring = 0.1;
  Skew skew = Skew::zero;
  /// The share that a second cause would end by the horizon if it acted alone. `survival` and `censoring`
  /// describe the cohort without it. Its log hazard is `competing_effect` times the last feature less its
  /// mean.
  double competing = 0;
  double competing_effect = 1;
  /// If positive, events are known only to lie between visits, this many per horizon at a random phase.
  int visits = 0;
};

struct SimulatedCohort {
  /// Its columns are named x1, x2, ...
  TrainingSet data;
  // What no model sees: the log hazards, and the time at which the event would come if nothing came first.
  Vector risk;
  Vector competing_risk;
  Vector event_time;
};

/// The time at which survival falls to `uniform`, when the hazard starts at `rate`. It is infinite where a
/// negative shape leaves some survival for ever. The paper's equation 21 lacks the outer logarithm.
double gompertz_time(double shape, double rate, double uniform);

/// One population, from which any number of cohorts can be drawn.
class Simulator {
 public:
  /// Throws for a setting out of range.
  explicit Simulator(Simulation settings);

  /// A row uses the same draws whatever the effects and the censoring, so a change of those moves it
  /// smoothly.
  [[nodiscard]] SimulatedCohort draw(Random& random) const;

  /// Each row's true probability of the event of interest by `time`.
  [[nodiscard]] Vector true_incidence(const SimulatedCohort& cohort, double time) const;

  /// Each feature's log hazard ratio.
  [[nodiscard]] const Vector& coefficients() const { return settings_.coefficients; }
  [[nodiscard]] double rate() const { return rate_; }
  /// The probability that a row's follow-up is cut short, whether or not its event comes first.
  [[nodiscard]] double dropout() const { return dropout_; }

 private:
  Simulation settings_;
  Vector means_;
  Rows block_;
  double rate_ = 0;
  double competing_rate_ = 0;
  double dropout_ = 0;
};

}  // namespace survsvm
