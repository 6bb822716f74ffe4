#include "core/data/outcome.hpp"

#include <gtest/gtest.h>

#include "tests/core/support.hpp"

namespace survsvm {

TEST(Outcome, TimesThatDifferOnlyByRoundingAreTied) {
  const Outcome outcome = Outcome::from_times(Vector{{0.1 + 0.2, 0.3, 0.3001}}, Vector{{1, 0, 1}});
  EXPECT_EQ(outcome.time(0), outcome.time(1));
  EXPECT_TRUE(outcome.event(0));
  EXPECT_GT(outcome.time(2), outcome.time(1));
}

TEST(Outcome, RefusesWhatIsNoOutcome) {
  const Vector ones = Vector::Ones(2);
  EXPECT_EQ(error_code([&] { Outcome::from_times(Vector{{1, -3}}, ones); }), "negative_time");
  EXPECT_EQ(error_code([&] { Outcome::from_times(Vector{{1, kMissing}}, ones); }), "missing_time");
  EXPECT_EQ(error_code([&] { Outcome::from_times(ones, Vector{{1, 2}}); }), "bad_event");
  EXPECT_EQ(error_code([&] { Outcome::from_times(ones, ones, {0, 1}); }), "bad_event");
  EXPECT_EQ(error_code([&] { Outcome::from_times(ones, Vector::Ones(3)); }), "length_mismatch");
  EXPECT_EQ(error_code([&] { Outcome::from_bounds(Vector{{1, 2}}, ones); }), "bounds_reversed");
  EXPECT_EQ(error_code([&] { Outcome::from_bounds(-kInfinity * ones, kInfinity * ones); }), "missing_time");
}

}  // namespace survsvm
