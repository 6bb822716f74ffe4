#pragma once

#include <string>
#include <vector>

#include "core/base/types.hpp"

namespace survsvm {

/// A predictor as the user's table has it, before any preparation.
struct Column {
  std::string name;
  /// Numbers, or positions in `levels`. NaN is a missing cell.
  Vector values;
  /// The categories; empty for a numeric column.
  std::vector<std::string> levels;

  [[nodiscard]] bool is_category() const { return !levels.empty(); }
};

}  // namespace survsvm
