#include "core/estimators/log_rank.hpp"

#include "core/base/order.hpp"
#include "core/base/vectors.hpp"

namespace survsvm {

std::optional<ChiSquareTest> log_rank(const Outcome& outcome, const std::vector<Rows>& groups) {
  outcome.require_right_censored("The log-rank test");
  const auto count = std::ssize(groups);
  std::vector<int> group_of(outcome.size(), -1);
  for (int group = 0; group < count; ++group) {
    for (const int row : groups[group]) group_of[row] = group;
  }
  Vector at_risk = Vector::Zero(count);
  Vector excess = Vector::Zero(count);
  Matrix variance = Matrix::Zero(count, count);
  const Rows order = ascending_order(outcome.lower);
  for (auto row = order.rbegin(); row != order.rend();) {
    double events = 0;
    for (const double time = outcome.lower[*row]; row != order.rend() && outcome.lower[*row] == time; ++row) {
      if (group_of[*row] < 0) continue;
      ++at_risk[group_of[*row]];
      if (!outcome.event(*row)) continue;
      ++excess[group_of[*row]];
      ++events;
    }
    if (events == 0) continue;
    const double n = at_risk.sum();
    excess -= events / n * at_risk;
    if (n == events) continue;
    // The hypergeometric covariance of the groups' event counts.
    const double spread = events * (n - events) / ((n - 1) * n * n);
    for (Index a = 0; a < count; ++a) {
      for (Index b = 0; b <= a; ++b) variance(a, b) += spread * at_risk[a] * ((a == b ? n : 0) - at_risk[b]);
    }
  }
  // The excesses sum to 0, so one group is redundant.
  Rows tested = all_rows(count);
  std::erase_if(tested, [&](int group) { return variance(group, group) == 0; });
  if (tested.size() < 2) return std::nullopt;
  tested.pop_back();
  return quadratic_form_test(excess(tested), variance(tested, tested), std::ssize(tested));
}

}  // namespace survsvm
