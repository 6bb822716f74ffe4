// One sweep back in time counts each row's pairs with the rows known to follow it, and one forwards those
// with the rows known to precede it. Their sum is the row's share of the statistic, and so gives its
// influence.
#include "core/metrics/concordance.hpp"

#include <ranges>
#include <vector>

#include "core/base/order.hpp"
#include "core/metrics/ranks.hpp"

namespace survsvm {
namespace {

/// Weights by rank of risk, in a Fenwick tree.
class RankWeights {
 public:
  explicit RankWeights(int ranks) : tree_(ranks), at_rank_(ranks) {}

  void add(int rank, double weight) {
    total_ += weight;
    at_rank_[rank] += weight;
    for (auto node = static_cast<unsigned>(rank); node < tree_.size(); node |= node + 1)
      tree_[node] += weight;
  }

  /// The weight below a rank, plus half of that at it.
  [[nodiscard]] double below(int rank) const {
    double sum = at_rank_[rank] / 2;
    for (auto end = static_cast<unsigned>(rank); end > 0; end &= end - 1) sum += tree_[end - 1];
    return sum;
  }

  [[nodiscard]] double total() const { return total_; }

 private:
  std::vector<double> tree_;
  std::vector<double> at_rank_;
  double total_ = 0;
};

/// A row in its part as the earlier or the later member of pairs.
struct Member {
  int row;
  int rank;
  bool earlier;
};

/// In an order where a pair is an earlier member followed by a later one. The sort is stable, so at one time
/// the exact lower bounds come first, then the upper bounds, then the other lower bounds.
std::vector<Member> members_by_time(const Outcome& outcome, const Rows& rank, const Vector& weight) {
  std::vector<Member> members;
  members.reserve(2 * rank.size());
  Vector time(2 * outcome.size());
  const auto add = [&](int row, bool earlier) {
    time[std::ssize(members)] = earlier ? outcome.upper[row] : outcome.lower[row];
    members.push_back({row, rank[row], earlier});
  };
  for (int row = 0; row < outcome.size(); ++row) {
    if (outcome.event(row)) add(row, false);
  }
  for (int row = 0; row < outcome.size(); ++row) {
    if (weight[row] > 0) add(row, true);
  }
  for (int row = 0; row < outcome.size(); ++row) {
    if (!outcome.event(row)) add(row, false);
  }
  std::vector<Member> sorted;
  sorted.reserve(members.size());
  for (const int member : ascending_order(time.head(std::ssize(members)))) sorted.push_back(members[member]);
  return sorted;
}

/// A pair weighs as its earlier row does.
std::optional<Estimate> weighted_concordance(const Outcome& outcome, const Vector& risk,
                                             const Vector& weight) {
  const RiskRanks ranks = risk_ranks(risk, outcome.size());
  const std::vector<Member> members = members_by_time(outcome, ranks.rank, weight);
  Vector agreeing = Vector::Zero(outcome.size());
  Vector pairs = Vector::Zero(outcome.size());

  RankWeights later(ranks.count);
  for (const Member& member : std::views::reverse(members)) {
    if (member.earlier) {
      agreeing[member.row] = weight[member.row] * later.below(member.rank);
      pairs[member.row] = weight[member.row] * later.total();
    } else {
      later.add(member.rank, 1);
    }
  }
  const double total = pairs.sum();
  if (total == 0) return std::nullopt;
  const double estimate = agreeing.sum() / total;

  RankWeights earlier(ranks.count);
  for (const Member& member : members) {
    if (member.earlier) {
      earlier.add(member.rank, weight[member.row]);
    } else {
      agreeing[member.row] += earlier.total() - earlier.below(member.rank);
      pairs[member.row] += earlier.total();
    }
  }
  return Estimate{estimate, (agreeing - estimate * pairs) / total};
}

}  // namespace

std::optional<Estimate> concordance(const Outcome& outcome, const Vector& risk) {
  return weighted_concordance(outcome, risk, outcome.events());
}

std::optional<Estimate> uno_concordance(const Outcome& outcome, const Vector& risk,
                                        const KaplanMeier& censoring, double horizon) {
  outcome.require_right_censored("Uno's concordance");
  const Vector weight = outcome.upper.unaryExpr([&](double time) {
    const double followed = time <= horizon && time < kInfinity ? censoring.before(time) : 0;
    return followed > 0 ? 1 / (followed * followed) : 0;
  });
  return weighted_concordance(outcome, risk, weight);
}

}  // namespace survsvm
