// One method of the paper, fitted to one training set and judged at the horizon on rows of known status.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/models/spec.hpp"
#include "core/preprocess/table.hpp"

namespace survsvm {

struct PaperMethod {
  ModelSpec spec;
  /// The parameters that take the grid's costs, the fastest first. A `penalty` takes their inverses.
  std::vector<std::string> tuned;
};

/// A value for each tuned parameter, and for `sigma` if the kernel is Gaussian.
using PaperSetting = std::map<std::string, double>;

/// Every setting, by ascending sigma and then cost.
std::vector<PaperSetting> paper_grid(const PaperMethod& method, const Vector& costs, const Vector& sigmas);

struct PaperFitCounts {
  int all = 0;
  /// Could not be fitted or scored.
  int failed = 0;
  int unconverged = 0;
  /// The training scores span less than 0.01.
  int constant = 0;
  /// Cox fits with no maximum, which a very small ridge penalty replaced.
  int ridged = 0;

  PaperFitCounts& operator+=(const PaperFitCounts& other);
};

/// Rows of one cohort, whose follow-up has been cut at the horizon.
struct PaperSplit {
  const Dataset& data;
  double horizon = 0;
  Rows training;
  std::vector<Rows> tests;
};

struct PaperTrial {
  PaperSetting setting;
  /// For each test set that has both classes, the seven metrics in the order of `HorizonMetrics`.
  std::vector<Vector> metrics;
  PaperFitCounts fits;
};

/// A trial per setting. Features are standardised on the training rows.
std::vector<PaperTrial> paper_trials(const PaperSplit& split, const PaperMethod& method,
                                     const std::vector<PaperSetting>& settings);

}  // namespace survsvm
