// Picks a setting by cross-validation inside the training rows. The winner's out-of-fold scores come free,
// and are what its curves are calibrated on.
#pragma once

#include "core/pipeline/folds.hpp"
#include "core/pipeline/scorer.hpp"

namespace survsvm {

struct TunedSetting {
  Setting setting;
  /// The mean of Harrell's C over the inner folds; none if no fold could be fitted.
  std::optional<double> concordance;
};

struct Tuned {
  std::vector<TunedSetting> tried;
  /// The winner's place in `tried`.
  int chosen = 0;
  /// The winner's, for the held-out rows of one split after another.
  Vector scores;
};

/// The splits hold positions in the problem's rows. A winner on the edge of an extendable axis adds a value
/// beyond it, a few times at most. Throws the first failure if no setting can be fitted.
Tuned tune(const Problem& problem, const Search& search, const std::vector<Split>& splits);

}  // namespace survsvm
