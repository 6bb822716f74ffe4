#include "core/base/order.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "core/base/random.hpp"
#include "core/base/vectors.hpp"

namespace survsvm {

TEST(AscendingOrder, EqualsAStableSort) {
  Random random(1);
  for (const Index size : {0, 1, 50, 3000}) {
    Vector values(size);
    // Ties, both zeros, both infinities, and neighbours that single precision cannot tell apart.
    const std::vector<double> awkward{0.0, -0.0, kInfinity, -kInfinity, 1, 1 + 1e-12, -1e-300, 1e300, 2e300};
    for (double& value : values) value = random.uniform() < 0.5 ? random.normal() : awkward[random.below(9)];
    Rows expected = all_rows(size);
    std::ranges::stable_sort(expected, {}, [&](int row) { return values[row]; });
    EXPECT_EQ(ascending_order(values), expected);
  }
}

TEST(Quantile, InterpolatesAsRDoes) {
  // Sorted: 1, 2, 4, 10. The upper quartile sits at position 2.25: 4 + 0.25 * 6.
  EXPECT_DOUBLE_EQ(quantile(Vector{{10, 1, 4, 2}}, 0.75), 5.5);
  EXPECT_DOUBLE_EQ(quantile(Vector{{10, 1, 4, 2}}, 1), 10);
}

}  // namespace survsvm
