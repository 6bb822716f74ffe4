#pragma once

#include <optional>

#include "core/base/error.hpp"
#include "core/base/solver_summary.hpp"
#include "core/kernel/score_function.hpp"
#include "core/models/spec.hpp"

namespace survsvm {

/// One fit. Its score is function(x) + intercept.
struct Model {
  /// With every default filled in.
  ModelSpec spec;
  int feature_count = 0;
  ScoreFunction function;
  double intercept = 0;
  SolverSummary summary;
  /// Set when the kernel was replaced by a factor of this rank; `summary` then describes that problem.
  std::optional<int> approximation_rank;
  /// Of the weights of an unpenalised regression; otherwise empty.
  Vector standard_errors;
  Diagnostics diagnostics;

  [[nodiscard]] bool holds_rows() const { return std::holds_alternative<KernelExpansion>(function); }
};

struct Prediction {
  /// Larger means an earlier event, for every model.
  Vector risk;
  /// From a model of times only.
  std::optional<Vector> time;
};

Prediction predict(const Model& model, const Matrix& x);

}  // namespace survsvm
