// Constraints on very many pairs of atoms, summed in O(n log n) without being listed.
#pragma once

#include <vector>

#include "core/solver/newton_system.hpp"

namespace survsvm {

/// Atoms lead in groups and follow groups. For every leader j and each of its followers i:
///
///   direction (f_j - f_i)  >=  margin + shift_i - shift_j,    at the cost of j's group.
struct Pairs {
  /// Per atom, the group in which it leads, or -1.
  Rows leads;
  /// Per atom, the group that it follows, or -1.
  Rows follows;
  /// Whether it also follows every group before that one.
  bool transitive = false;
  /// Per group.
  Vector costs;
  double direction = 1;
  double margin = 0;
  /// Per atom.
  Vector shifts;

  [[nodiscard]] double count() const;
  void append_to(std::vector<Term>& terms) const;
  [[nodiscard]] bool has(int leader, int follower) const {
    const int group = leads[leader];
    return group >= 0 && (transitive ? follows[follower] >= group : follows[follower] == group);
  }
};

/// The pairs at given values of f. With s = direction f + shift, a pair's violation is margin + s_i - s_j.
///
/// Walking the atoms in order of s, the partners whose violation exceeds a threshold form a growing set. A
/// Fenwick tree over the groups (or, if not transitive, one bucket per group) sums over those of them that
/// are partners.
class RankedPairs {
 public:
  RankedPairs(const Pairs& pairs, const Vector& values);

  /// Per atom, over its pairs with a violation above the threshold, each weighted by its cost:
  struct Sums {
    /// the weights,
    Vector degree;
    /// the weights where it follows less those where it leads,
    Vector balance;
    /// and its own x less its partner's.
    Vector laplacian;
  };
  [[nodiscard]] Sums sums(double threshold, const Vector& x) const;

  /// s, centred.
  [[nodiscard]] const Vector& scores() const { return scores_; }
  /// The pairs with a violation in (0, width], weighted by cost x `factor`. Takes up to n^2 steps.
  [[nodiscard]] std::vector<Edge> edges(double width, double factor) const;

 private:
  struct Entry {
    double score;
    int atom;
    int leads;
    int follows;
  };

  const Pairs& pairs_;
  Vector scores_;
  std::vector<Entry> ascending_;
};

}  // namespace survsvm
