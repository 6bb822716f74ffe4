// Imputation, coding and scaling as one value, learned from training rows and applied to any.
#pragma once

#include "core/data/training_set.hpp"
#include "core/preprocess/table.hpp"

namespace survsvm {

/// A column of the prepared matrix: (value - centre) / scale.
struct Feature {
  /// The level that it marks with 1; -1 for the cell's own value.
  int level = -1;
  double centre = 0;
  double scale = 1;
};

struct PreparedColumn {
  /// Its position in the table.
  int source = 0;
  /// The median, or the commonest level. It replaces a missing cell and a level that is not `seen`.
  double typical = 0;
  /// A category's levels among the training rows, ascending.
  std::vector<int> seen;
  std::vector<Feature> features;
};

/// Constant columns are left out.
using Preparation = std::vector<PreparedColumn>;

/// A category becomes a dummy for each level but its first, or stays one column of codes.
enum class Coding { dummies, codes };

Preparation learn_preparation(const Table& table, const Rows& rows, const std::vector<int>& columns,
                              Coding coding);

Index feature_count(const Preparation& preparation);
std::vector<std::string> feature_names(const Preparation& preparation, const Table& table);

/// Imputed and coded, in the columns' own units.
Matrix coded_features(const Preparation& preparation, const Table& table, const Rows& rows);

/// Also standardised, and rounded to 2^-26. A column then gives the same bits in any unit, so that a solver
/// takes the same path, and tuning makes the same choice.
Matrix standard_features(const Preparation& preparation, const Table& table, const Rows& rows);

/// `outcome` is that of `rows`.
TrainingSet training_set(const Preparation& preparation, const Table& table, const Rows& rows,
                         Outcome outcome);

/// Removes each feature that is a combination of earlier ones on these rows, and returns their names.
std::vector<std::string> drop_aliased(Preparation& preparation, const Table& table, const Rows& rows);

}  // namespace survsvm
