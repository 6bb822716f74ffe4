// How well a risk separates the rows that have had the event by some time from those that have not.
#pragma once

#include <optional>

#include "core/metrics/estimate.hpp"
#include "core/metrics/status.hpp"

namespace survsvm {

/// The cumulative/dynamic AUC. Equal risks count a half.
std::optional<Estimate> auc(const Status& status, const Vector& risk);

/// From (0, 0) to (1, 1), thinned to about 200 points. Empty unless both classes occur.
struct RocCurve {
  Vector false_positive_rate;
  Vector sensitivity;
};
RocCurve roc_curve(const Status& status, const Vector& risk);

/// The seven metrics of Sanz, Reverter and Valim (2020).
struct HorizonMetrics {
  Estimate accuracy;
  /// 0 if one class is never predicted.
  Estimate matthews;
  /// Mutual information, divided by the entropy of the truth.
  Estimate mutual_information;
  Estimate auc;
  Estimate sensitivity;
  Estimate specificity;
  Estimate f1;
};
/// Predicts the event where risk > threshold. Empty unless both classes occur.
std::optional<HorizonMetrics> horizon_metrics(const Status& status, const Vector& risk, double threshold);

}  // namespace survsvm
