// Why validation is nested, as an experiment. Each candidate model is a linear ranking SVM on one simulated
// feature, and five-fold cross-validation picks the best of the first k.
#pragma once

#include <cstdint>

#include "core/base/types.hpp"

namespace survsvm {

struct Selection {
  int rows = 60;
  int candidates = 20;
  /// The log hazard ratio of the first candidate's feature. The others have none.
  double effect = 0;
  /// The results are means over this many cohorts.
  int cohorts = 10;
  std::uint64_t seed = 1;
};

/// Three accounts of the winner's concordance, for k = 1, 2, and so on.
struct SelectionScores {
  /// The cross-validated figure by which it won.
  Vector winning;
  /// Each fold judges the winner of a contest among the other four.
  Vector nested;
  /// On new rows from the same population.
  Vector fresh;
};

SelectionScores selection_scores(const Selection& selection);

}  // namespace survsvm
