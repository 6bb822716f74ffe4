#pragma once

#include <cstdint>
#include <initializer_list>
#include <random>

#include "core/base/types.hpp"

namespace survsvm {

/// Seeded draws that are the same with every C++ library, which the standard distributions are not.
class Random {
 public:
  /// `stream` names the task (repeat, fold, column), so that its draws do not depend on what ran before it.
  explicit Random(std::uint64_t seed, std::initializer_list<std::uint64_t> stream = {});

  /// Uniform on (0, 1).
  double uniform();
  double normal();
  /// Uniform on 0, ..., count - 1.
  Index below(Index count);
  void shuffle(Rows& rows);

 private:
  std::mt19937_64 engine_;
};

}  // namespace survsvm
