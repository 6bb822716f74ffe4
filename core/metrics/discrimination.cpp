#include "core/metrics/discrimination.hpp"

#include <array>
#include <cmath>
#include <numeric>

#include "core/base/steps.hpp"
#include "core/metrics/ranks.hpp"

namespace survsvm {
namespace {

/// Each class's share at each distinct risk, ascending, and its whole weight.
struct ClassShares {
  Rows rank;
  Vector events;
  Vector others;
  double event_total = 0;
  double other_total = 0;
};

/// Empty unless both classes occur.
std::optional<ClassShares> class_shares(const Status& status, const Vector& risk) {
  RiskRanks ranks = risk_ranks(risk, status.event.size());
  ClassShares shares{std::move(ranks.rank), Vector::Zero(ranks.count), Vector::Zero(ranks.count)};
  for (Index row = 0; row < risk.size(); ++row) {
    (status.event[row] == 1 ? shares.events : shares.others)[shares.rank[row]] += status.weight[row];
  }
  shares.event_total = shares.events.sum();
  shares.other_total = shares.others.sum();
  if (shares.event_total == 0 || shares.other_total == 0) return std::nullopt;
  shares.events /= shares.event_total;
  shares.others /= shares.other_total;
  return shares;
}

/// 0, then the sums of the first one, two, ... values.
Vector running_sums(const Vector& values) {
  Vector sums = Vector::Zero(values.size() + 1);
  std::partial_sum(values.begin(), values.end(), sums.begin() + 1);
  return sums;
}

/// The weights of true negatives, false positives, false negatives and true positives.
using Confusion = std::array<double, 4>;

double entropy_term(double share) { return share > 0 ? -share * std::log(share) : 0; }

/// Accuracy, Matthews, mutual information, sensitivity, specificity and F1.
Vector confusion_metrics(const Confusion& cells) {
  const auto [tn, fp, fn, tp] = cells;
  const double total = tn + fp + fn + tp;
  const auto entropy = [&](double a, double b) { return entropy_term(a / total) + entropy_term(b / total); };
  const double truth = entropy(tp + fn, tn + fp);
  const double margins = (tp + fp) * (tp + fn) * (tn + fp) * (tn + fn);
  const double shared = truth + entropy(tp + fp, tn + fn) - entropy(tn, fp) - entropy(fn, tp);
  return Vector{{(tp + tn) / total, margins > 0 ? (tp * tn - fp * fn) / std::sqrt(margins) : 0,
                 margins > 0 ? shared / truth : 0, tp / (tp + fn), tn / (tn + fp),
                 2 * tp / (2 * tp + fp + fn)}};
}

}  // namespace

std::optional<Estimate> auc(const Status& status, const Vector& risk) {
  const std::optional<ClassShares> shares = class_shares(status, risk);
  if (!shares) return std::nullopt;
  // At each risk, the share of the other class that a row would be rightly ordered against.
  const Index ranks = shares->events.size();
  const Vector others_below = running_sums(shares->others).head(ranks) + shares->others / 2;
  const Vector events_above = 1 - (running_sums(shares->events).head(ranks) + shares->events / 2).array();
  Estimate result{shares->events.dot(others_below), Vector(risk.size())};
  for (Index row = 0; row < risk.size(); ++row) {
    const int rank = shares->rank[row];
    result.influence[row] =
        status.weight[row] * (status.event[row] == 1
                                  ? (others_below[rank] - result.estimate) / shares->event_total
                                  : (events_above[rank] - result.estimate) / shares->other_total);
  }
  return result;
}

RocCurve roc_curve(const Status& status, const Vector& risk) {
  const std::optional<ClassShares> shares = class_shares(status, risk);
  if (!shares) return {};
  const Vector x = running_sums(shares->others.reverse()).cwiseMin(1);
  const Vector y = running_sums(shares->events.reverse()).cwiseMin(1);
  Rows kept = thinned_steps((x + y) / 2, 200);
  if (kept.front() != 0) kept.insert(kept.begin(), 0);
  return {x(kept), y(kept)};
}

std::optional<HorizonMetrics> horizon_metrics(const Status& status, const Vector& risk, double threshold) {
  std::optional<Estimate> area = auc(status, risk);
  if (!area) return std::nullopt;
  const auto cell_of = [&](Index row) {
    return (status.event[row] == 1 ? 2 : 0) + (risk[row] > threshold ? 1 : 0);
  };
  Confusion cells{};
  for (Index row = 0; row < risk.size(); ++row) cells[cell_of(row)] += status.weight[row];

  // A row acts only through its cell, so four central differences give every row's influence.
  const Vector values = confusion_metrics(cells);
  Matrix slopes = Matrix::Zero(values.size(), 4);
  for (int cell = 0; cell < 4; ++cell) {
    if (cells[cell] == 0) continue;
    Confusion more = cells;
    Confusion less = cells;
    more[cell] *= 1 + 1e-5;
    less[cell] *= 1 - 1e-5;
    slopes.col(cell) = (confusion_metrics(more) - confusion_metrics(less)) / (more[cell] - less[cell]);
  }
  const auto metric = [&](Index which) {
    Estimate result{values[which], Vector(risk.size())};
    for (Index row = 0; row < risk.size(); ++row)
      result.influence[row] = status.weight[row] * slopes(which, cell_of(row));
    return result;
  };
  return HorizonMetrics{metric(0), metric(1), metric(2), std::move(*area), metric(3), metric(4), metric(5)};
}

}  // namespace survsvm
