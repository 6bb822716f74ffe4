#pragma once

#include "core/data/training_set.hpp"

namespace survsvm {

/// Checks the data and sorts it by time, events first, and then by a fixed mixture of the features. Solvers
/// stop near the optimum, not at it; with the rows in one order they stop at the same place, however the rows
/// came. Returns where each sorted row came from.
Rows check_and_sort(TrainingSet& data);

/// Throws, naming the first cell that is missing, infinite or too large to square.
void require_finite(const Matrix& x, const std::vector<std::string>& names = {});

}  // namespace survsvm
