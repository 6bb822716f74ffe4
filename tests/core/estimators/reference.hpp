// The data of tests/reference/statistics.R, and R's answers on them.
#pragma once

#include <gtest/gtest.h>

#include <cmath>
#include <source_location>

#include "core/data/column.hpp"
#include "core/data/training_set.hpp"
#include "tests/core/support.hpp"

namespace survsvm {

inline const Json& r_answers() {
  static const Json answers = read_reference("statistics.json");
  return answers;
}

inline Vector r_column(const std::string& name) { return r_answers()["data"][name].get<Vector>(); }

inline Outcome r_outcome() { return Outcome::from_times(r_column("time"), r_column("event")); }

inline Outcome r_competing_outcome() {
  const Vector causes = r_column("competing");
  return Outcome::from_times(r_column("time"), r_column("event"), {causes.begin(), causes.end()});
}

inline Outcome r_interval_outcome() {
  const Vector lower = r_column("lower");
  const Vector upper = r_column("upper");
  return Outcome::from_bounds(lower.array().isNaN().select(-kInfinity, lower),
                              upper.array().isNaN().select(kInfinity, upper));
}

inline Column r_stage() { return {"stage", r_column("stage"), {"I", "II", "III"}}; }

inline TrainingSet r_training_set(const Outcome& outcome) {
  Matrix x(outcome.size(), 4);
  const Vector stage = r_column("stage");
  x << r_column("age"), r_column("marker"), (stage.array() == 1).cast<double>(),
      (stage.array() == 2).cast<double>();
  return {.x = x, .outcome = outcome, .names = {"age", "marker", "stage II", "stage III"}};
}

/// To within `tolerance` times max(1, |expected|). NaN matches only NaN.
inline void expect_values(const Matrix& actual, const Matrix& expected, double tolerance = 1e-8,
                          std::source_location place = std::source_location::current()) {
  const testing::ScopedTrace trace(place.file_name(), static_cast<int>(place.line()), "");
  ASSERT_EQ(actual.rows(), expected.rows());
  ASSERT_EQ(actual.cols(), expected.cols());
  for (Index i = 0; i < actual.size(); ++i) {
    if (std::isnan(expected(i)) && std::isnan(actual(i))) continue;
    ASSERT_NEAR(actual(i), expected(i), tolerance * std::max(1.0, std::abs(expected(i)))) << "at " << i;
  }
}

}  // namespace survsvm
