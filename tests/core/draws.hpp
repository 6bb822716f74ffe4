#pragma once

#include <cmath>

#include "core/base/random.hpp"
#include "core/data/training_set.hpp"

namespace survsvm {

inline Matrix normal_matrix(Index rows, Index columns, Random& random) {
  Matrix result(rows, columns);
  for (double& entry : result.reshaped()) entry = random.normal();
  return result;
}

/// Times that shorten as the first column rises, rounded up to multiples of `step`; about a third censored.
inline TrainingSet drawn_cohort(Index rows, Index columns, double step, Random& random) {
  Matrix x = normal_matrix(rows, columns, random);
  Vector time(rows);
  Vector event(rows);
  for (Index i = 0; i < rows; ++i) {
    time[i] = step * std::ceil(-10 * std::log(random.uniform()) / std::exp(x(i, 0)) / step);
    event[i] = random.uniform() < 0.67 ? 1 : 0;
  }
  return {std::move(x), Outcome::from_times(time, event), {}, {}};
}

}  // namespace survsvm
