// What a recipe comes to for one cohort: the splits, the times of the metrics, and the doubts to raise at
// once.
#pragma once

#include "core/estimators/group_curves.hpp"
#include "core/validation/protocol.hpp"

namespace survsvm {

/// A recipe. What is left empty follows the data.
struct Design {
  Method method = Method::cross_validation;
  int folds = 5;
  std::optional<int> repeats;
  /// Of the rows, for a hold-out.
  double share = 0.3;
  /// Per row: the value that gives its fold, or 1 for a row of an external test set and 0 for the others.
  Vector groups;
  /// By default the standard ones.
  std::vector<Choice> choices;
  bool every_model = false;
  std::vector<std::string> causes;
  int inner_folds = 5;
  /// 0 keeps every column.
  std::optional<int> screening;
  std::optional<double> horizon;
  bool in_months = false;
  int risk_groups = 3;
  bool explain = true;
  std::uint64_t seed = 1;
};

struct Plan {
  Protocol protocol;
  std::vector<Choice> choices;
  /// About how many fits each choice makes for one pipeline.
  std::vector<double> fits;
  /// The id of the choice that the others are compared with.
  std::optional<std::string> reference;
  /// Per repeat, each row's fold from 0; -1 for a row that is never held out.
  std::vector<Vector> assignments;
  /// The user's own cohort: all rows but those of an external test set, in canonical order.
  Rows rows;
  /// Those held out in one repeat.
  Rows test_rows;
  /// A rough bound on the memory of one fit.
  double bytes = 0;
  Diagnostics warnings;
};

/// Throws if the cohort cannot be analysed so.
Plan plan_analysis(const Dataset& data, Design design);

/// The rows outside and inside one fold, each in canonical order.
Split split_rows(const Dataset& data, const Vector& assignment, int fold);

}  // namespace survsvm
