// A fit's constraints one by one, for drawing margins, slacks and support vectors.
#pragma once

#include <optional>

#include "core/models/spec.hpp"
#include "core/models/statement.hpp"

namespace survsvm {

enum class TermKind { value, difference, invariance };

struct ExplainedTerm {
  TermKind kind = TermKind::value;
  int row = 0;
  /// Of a difference, the row whose score is subtracted.
  std::optional<int> other;
  double lower = 0;
  double upper = 0;
  double value = 0;
  double cost = 0;
  double slack = 0;
  /// Whether it is violated or on its bound. Only such terms hold the fit in place.
  bool support = false;
};

struct Explanation {
  std::vector<ExplainedTerm> terms;
  /// For a classifier, as in HorizonLabels; otherwise empty.
  std::vector<int> labels;
  std::vector<double> weights;
};

/// `values` holds f at the atoms of the sorted `data`, and `order` says where each of its rows came from.
Explanation explain_fit(const TrainingSet& data, const Rows& order, const ModelSpec& spec,
                        const Vector& values, double intercept);

}  // namespace survsvm
