#include "core/solver/pairs.hpp"

#include <numeric>

#include "core/base/order.hpp"
#include "core/base/simd.hpp"

namespace survsvm {
namespace {

/// A weight and a weighted sum, added in one instruction.
using Tally = Lanes<double>;

/// Tallies by position: the total up to a position if cumulative, otherwise the one at it.
class Tallies {
 public:
  Tallies(Index size, bool cumulative) : size_(size), cumulative_(cumulative), nodes_(2 * (size + 1)) {}

  void add(Index position, Tally tally) {
    Index node = position + 1;
    do {
      store(&nodes_[2 * node], load(&nodes_[2 * node]) + tally);
      node += node & -node;
    } while (cumulative_ && node <= size_);
  }

  [[nodiscard]] Tally total(Index position) const {
    Index node = position + 1;
    Tally sum{};
    do {
      sum += load(&nodes_[2 * node]);
      node &= node - 1;
    } while (cumulative_ && node > 0);
    return sum;
  }

 private:
  Index size_;
  bool cumulative_;
  std::vector<double> nodes_;
};

}  // namespace

double Pairs::count() const {
  std::vector<double> leaders(costs.size());
  for (const int group : leads) {
    if (group >= 0) ++leaders[group];
  }
  if (transitive) std::partial_sum(leaders.begin(), leaders.end(), leaders.begin());
  double total = 0;
  for (const int group : follows) total += group >= 0 ? leaders[group] : 0;
  return total;
}

void Pairs::append_to(std::vector<Term>& terms) const {
  std::vector<Rows> leaders(costs.size());
  for (int atom = 0; atom < std::ssize(leads); ++atom) {
    if (leads[atom] >= 0) leaders[leads[atom]].push_back(atom);
  }
  for (int i = 0; i < std::ssize(follows); ++i) {
    for (int group = transitive ? 0 : std::max(follows[i], 0); group <= follows[i]; ++group) {
      for (const int j : leaders[group]) {
        terms.push_back({direction > 0 ? Contrast{j, i} : Contrast{i, j}, margin + shifts[i] - shifts[j],
                         kInfinity, costs[group]});
      }
    }
  }
}

RankedPairs::RankedPairs(const Pairs& pairs, const Vector& values)
    : pairs_(pairs), scores_(pairs.direction * values + pairs.shifts) {
  scores_.array() -= scores_.mean();
  ascending_.reserve(scores_.size());
  for (const int atom : ascending_order(scores_)) {
    ascending_.push_back({scores_[atom], atom, pairs.leads[atom], pairs.follows[atom]});
  }
}

RankedPairs::Sums RankedPairs::sums(double threshold, const Vector& x) const {
  const Index size = scores_.size();
  const Index groups = pairs_.costs.size();
  // Both walks use the one test `follower + reach > leader`, so they agree on every pair despite rounding.
  const double reach = pairs_.margin - threshold;
  Vector sorted(size);
  for (Index k = 0; k < size; ++k) sorted[k] = x[ascending_[k].atom];

  Eigen::Matrix2Xd as_follower = Eigen::Matrix2Xd::Zero(2, size);
  Tallies leaders(groups, pairs_.transitive);
  for (Index k = 0, next = 0; k < size; ++k) {
    const Entry& follower = ascending_[k];
    for (; next < size && follower.score + reach > ascending_[next].score; ++next) {
      const int group = ascending_[next].leads;
      if (group >= 0) leaders.add(group, pairs_.costs[group] * Tally{1, sorted[next]});
    }
    if (follower.follows >= 0) store(as_follower.col(k).data(), leaders.total(follower.follows));
  }

  Sums result{Vector(size), Vector(size), Vector(size)};
  Tallies followers(groups, pairs_.transitive);
  for (Index k = size - 1, next = size - 1; k >= 0; --k) {
    const Entry& leader = ascending_[k];
    for (; next >= 0 && ascending_[next].score + reach > leader.score; --next) {
      const int group = ascending_[next].follows;
      if (group >= 0) followers.add(groups - 1 - group, Tally{1, sorted[next]});
    }
    const Tally led =
        leader.leads >= 0 ? pairs_.costs[leader.leads] * followers.total(groups - 1 - leader.leads) : Tally{};
    const double degree = as_follower(0, k) + led[0];
    result.degree[leader.atom] = degree;
    result.balance[leader.atom] = as_follower(0, k) - led[0];
    result.laplacian[leader.atom] = degree * sorted[k] - (as_follower(1, k) + led[1]);
  }
  return result;
}

std::vector<Edge> RankedPairs::edges(double width, double factor) const {
  std::vector<Edge> result;
  auto first = ascending_.begin();
  for (const Entry& leader : ascending_) {
    while (first != ascending_.end() && first->score + pairs_.margin <= leader.score) ++first;
    if (leader.leads < 0) continue;
    for (auto other = first;
         other != ascending_.end() && other->score + (pairs_.margin - width) <= leader.score; ++other) {
      if (pairs_.has(leader.atom, other->atom))
        result.push_back({{leader.atom, other->atom}, factor * pairs_.costs[leader.leads]});
    }
  }
  return result;
}

}  // namespace survsvm
