// The protocols of Sanz, Reverter and Valim (2020), in parts that can run on any worker in any order. A
// part's data depend on the seed and its number alone, so every method sees the same data.
#pragma once

#include <cstdint>

#include "core/simulate/paper_trial.hpp"
#include "core/simulate/simulator.hpp"

namespace survsvm {

struct PaperProtocol {
  /// Simulation: in each of the two steps, this many training sets, each judged on `test_sets` new ones.
  int training_sets = 0;
  int test_sets = 0;
  /// Cohorts: the folds of the nested cross-validation.
  int folds = 0;
  int inner_folds = 0;
  Vector costs;
  Vector sigmas;
};

struct PaperRun {
  PaperProtocol protocol;
  PaperMethod method;
  std::uint64_t seed = 0;
};

struct PaperSummary {
  /// Of the seven metrics. Empty if there is no result, and `deviation` also if there is only one.
  Vector mean;
  Vector deviation;
  /// The setting that was chosen most often.
  PaperSetting chosen;
  PaperFitCounts fits;
};

/// Step one on one simulated training set: the accuracy of each setting of the grid, or 0 where it failed.
Vector tune_on_simulation(const PaperRun& run, const Simulation& simulation, int training_set);

/// Step two: the most accurate setting of step one (the first, among equals), on new data.
PaperSummary test_on_simulation(const PaperRun& run, const Simulation& simulation,
                                const std::vector<Vector>& accuracies);

struct PaperCohortCounts {
  int rows = 0;
  /// The upper quartile of the observed times, rounded.
  double horizon = 0;
  int events = 0;
  int censored_early = 0;
  int event_free = 0;
  double survival = 0;
};
PaperCohortCounts paper_counts(const Outcome& outcome);

/// One outer fold of the nested cross-validation. Parts count the folds of the first repeat, then of the
/// next.
PaperTrial validate_on_cohort(const PaperRun& run, const TrainingSet& cohort, int part);

/// Over the repeats, each of which is the mean of its folds.
PaperSummary summarise_repeats(const PaperRun& run, const std::vector<PaperTrial>& parts);

}  // namespace survsvm
