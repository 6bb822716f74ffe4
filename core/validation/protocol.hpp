#pragma once

#include "core/pipeline/pipeline.hpp"

namespace survsvm {

enum class Method { cross_validation, hold_out, column, external };

/// How every split of one analysis is fitted and judged.
struct Protocol {
  PipelineOptions pipeline;
  Method method = Method::cross_validation;
  int folds = 5;
  int repeats = 1;
  double horizon = 0;
  /// Ascending; empty for left- or interval-censored rows.
  Vector times;
  /// Decides which times are round.
  bool in_months = false;
  /// 0 for none.
  int risk_groups = 0;
  bool explain = true;

  /// Whether held-out rows are a random sample, and so are censored as the whole cohort is.
  [[nodiscard]] bool is_random() const {
    return method == Method::cross_validation || method == Method::hold_out;
  }
};

}  // namespace survsvm
