#pragma once

#include <string>
#include <vector>

#include "core/base/text.hpp"
#include "core/base/types.hpp"
#include "core/data/outcome.hpp"

namespace survsvm {

/// The numbers that one fit sees.
struct TrainingSet {
  /// A row per patient and a column per feature.
  Matrix x;
  Outcome outcome;
  /// The columns of `x` that hold category codes. Only the clinical kernel treats them differently.
  std::vector<int> categories;
  /// The columns' names, for messages. May be empty.
  std::vector<std::string> names;

  [[nodiscard]] std::string column_name(Index column) const {
    return names.empty() ? "column " + std::to_string(column + 1) : in_quotes(names[column]);
  }
};

}  // namespace survsvm
