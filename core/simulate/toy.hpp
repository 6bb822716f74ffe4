// Cohorts small and plain enough to draw, for teaching. A row's event time is a pattern of its one or two
// features plus normal noise, so the truth is a curve that can be drawn beside the fit.
#pragma once

#include <cstdint>
#include <optional>

#include "core/base/random.hpp"
#include "core/data/outcome.hpp"
#include "core/models/model.hpp"

namespace survsvm {

/// Features lie between minus this and this.
inline constexpr double kToyReach = 2;
/// Times lie between 0 and this.
inline constexpr double kToyEnd = 24;

/// The first three have one feature, and the others two.
enum class Pattern { line, wave, valley, slope, ring, chequer };

struct Toy {
  Pattern pattern = Pattern::line;
  int rows = 30;
  /// The standard deviation of a time about the pattern.
  double noise = 2;
  /// The shares of rows that are right- and left-censored.
  double censoring = 0;
  double left_censoring = 0;
};

struct ToyCohort {
  Matrix x;
  Outcome outcome;
  /// What censoring hides.
  Vector event_time;
};

/// Rows keep their draws when the settings change, so that a slider moves the picture smoothly.
ToyCohort toy_cohort(const Toy& toy, Random& random);

/// The time about which each row's events scatter.
Vector toy_pattern(Pattern pattern, const Matrix& x);

/// Each is empty where it does not apply, or the rows cannot define it.
struct ToyScores {
  std::optional<double> concordance;
  /// At the horizon, over the rows whose status is known.
  std::optional<double> auc;
  std::optional<double> accuracy;
  /// Of predicted times: the mean distance from the nearest time that a row allows, and its signed mean.
  std::optional<double> error;
  std::optional<double> bias;
};

ToyScores toy_scores(const Outcome& outcome, const Prediction& prediction, std::optional<double> horizon);

}  // namespace survsvm
