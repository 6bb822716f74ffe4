#pragma once

#include <string>
#include <vector>

#include "core/base/text.hpp"
#include "core/data/outcome.hpp"

namespace survsvm {

/// Predictors as the user's file has them. A cell is a number or a position in its column's levels; NaN is
/// missing.
struct Table {
  Index rows = 0;
  /// Column after column.
  Vector cells;
  std::vector<std::string> names;
  /// Per column; empty for a numeric one.
  std::vector<std::vector<std::string>> levels;

  [[nodiscard]] int width() const { return static_cast<int>(names.size()); }
  [[nodiscard]] bool is_category(int column) const { return !levels[column].empty(); }
  [[nodiscard]] auto column(int column) const { return cells.segment(column * rows, rows); }
  auto column(int column) { return cells.segment(column * rows, rows); }
  [[nodiscard]] std::string quoted(int column) const { return in_quotes(names[column]); }

  [[nodiscard]] Vector values(int column, const Rows& chosen) const;
  [[nodiscard]] Table subset(const Rows& chosen, const std::vector<int>& columns) const;
  /// Throws for an infinite cell, and for a category's cell that is no whole number from 0.
  void check() const;
};

struct Dataset {
  Table table;
  Outcome outcome;
};

}  // namespace survsvm
