#include "core/estimators/group_curves.hpp"

#include <algorithm>
#include <cmath>

#include "core/base/error.hpp"
#include "core/base/steps.hpp"
#include "core/base/vectors.hpp"
#include "core/data/causes.hpp"
#include "core/estimators/column_summary.hpp"
#include "core/estimators/grouping.hpp"
#include "core/estimators/log_rank.hpp"

namespace survsvm {
namespace {

/// Months are counted in years and their quarters, not in tens.
double time_step(double end, bool in_months) {
  constexpr int kMostSteps = 8;
  if (!in_months || end <= kMostSteps) return round_step(end, kMostSteps);
  for (const double step : {3.0, 6.0}) {
    if (end <= kMostSteps * step) return step;
  }
  return 12 * round_step(end / 12, kMostSteps);
}

Vector round_times(double end, bool in_months) {
  if (end == 0) return Vector::Zero(1);
  const double step = time_step(end, in_months);
  const double last = std::floor(end / step + 1e-9);
  // Dividing gives 0.6, where multiplying gives a number just above it.
  const Vector multiples = Vector::LinSpaced(static_cast<Index>(last) + 1, 0, last);
  return step < 1 ? Vector(multiples / std::round(1 / step)) : Vector(multiples * step);
}

/// Each row as an exact event at its upper bound, if it has one.
Outcome at_upper_bounds(Outcome outcome) {
  outcome.lower = outcome.last_times();
  return outcome;
}

AtRiskTable at_risk_table(const RiskTable& table, const Vector& times) {
  const Index count = times.size();
  AtRiskTable result{Vector(count), Vector(count), Vector(count), Vector(count)};
  for (Index i = 0; i < count; ++i) {
    const Index past = steps_before(table.time, times[i]);
    result.at_risk[i] = past < table.time.size() ? table.at_risk[past] : 0;
    result.censored[i] = table.censored.head(past).sum();
    result.events[i] = table.events.col(0).head(past).sum();
    result.competing[i] = table.at_risk[0] - result.at_risk[i] - result.censored[i] - result.events[i];
  }
  return result;
}

GroupCurve group_curve(const Outcome& outcome, const GroupCurves& all, int causes) {
  const RiskTable table = risk_table(at_upper_bounds(outcome), causes);
  const bool rises = all.estimator == Estimator::aalen_johansen;
  GroupCurve group{.rows = static_cast<int>(outcome.size()),
                   .events = static_cast<int>(outcome.event_count()),
                   .curve = outcome_curve(outcome, all.estimator),
                   .table = at_risk_table(table, all.times)};
  for (int cause = 1; cause < causes; ++cause) group.competing.push_back(incidence_curve(table, cause));

  Rows marked = all_rows(table.time.size());
  std::erase_if(marked, [&](int step) { return table.censored[step] == 0; });
  group.censored_time = table.time(marked);
  group.censored_estimate = group.censored_time.unaryExpr([&](double time) {
    return value_after(group.curve.estimate, steps_through(group.curve.time, time), rises ? 0 : 1);
  });

  group.median = survival_median(rises ? complement(group.curve) : group.curve);
  if (all.estimator != Estimator::turnbull) {
    group.median_follow_up =
        median_time(table.time, product_limit(table.time, table.at_risk, table.censored).survival);
  }
  if (all.estimator == Estimator::kaplan_meier) {
    group.restricted_mean =
        restricted_mean(product_limit(table.time, table.at_risk, table.events.col(0)), all.restricted_to);
  }
  return group;
}

/// A group with no events has a ratio of 0 and no interval. It gets none, and at that limit it has no part in
/// the others' likelihood.
void add_hazard_ratios(const Outcome& outcome, const Grouping& grouping, std::vector<GroupCurve>& groups) {
  Rows compared = all_rows(std::ssize(groups));
  std::erase_if(compared, [&](int group) { return groups[group].events == 0; });
  if (compared.size() < 2 || compared.front() != 0) return;
  Rows rows;
  for (const int group : compared)
    rows.insert(rows.end(), grouping.rows[group].begin(), grouping.rows[group].end());
  TrainingSet data{Matrix::Zero(std::ssize(rows), std::ssize(compared) - 1), outcome.subset(rows)};
  for (Index j = 0, first = groups[0].rows; j < data.x.cols(); first += groups[compared[++j]].rows) {
    data.x.col(j).segment(first, groups[compared[j + 1]].rows).setOnes();
  }
  try {
    const CoxFit fit = cox_regression(data, Ties::efron, 1e-16);
    for (int j = 0; j < data.x.cols(); ++j) {
      GroupCurve& group = groups[compared[j + 1]];
      group.hazard_ratio = hazard_ratio(fit, j, group.label);
    }
  } catch (const Error&) {
    // Groups that do not overlap in time have no finite ratio.
    return;
  }
}

}  // namespace

GroupCurves group_curves(const Outcome& outcome, const GroupOptions& options) {
  if (options.by && options.by->values.size() != outcome.size()) {
    throw Error("length_mismatch", "Column \"" + options.by->name + "\" and the outcome differ in length.");
  }
  const double limit = options.restricted_to.value_or(0);
  if (!options.times.allFinite() || !std::isfinite(limit) || limit < 0 || !(options.until >= 0)) {
    throw Error("bad_parameter", "The times of the table and the limit of the mean must be finite times.");
  }
  const Grouping grouping = options.by ? group_by(*options.by, options.groups, options.cuts)
                                       : Grouping{{"All"}, {all_rows(outcome.size())}};
  GroupCurves result{.estimator = estimator_for(outcome), .missing = static_cast<int>(outcome.size())};
  std::vector<Outcome> parts;
  Vector ends(grouping.rows.size());
  for (const Rows& rows : grouping.rows) {
    parts.push_back(outcome.subset(rows));
    ends[std::ssize(parts) - 1] = parts.back().end_of_follow_up();
    result.missing -= static_cast<int>(rows.size());
  }
  const double end = std::min(options.until, ends.maxCoeff());
  result.times = options.times.size() > 0 ? options.times : round_times(end, options.in_months);
  result.restricted_to = options.restricted_to.value_or(ends.minCoeff());
  for (std::size_t group = 0; group < parts.size(); ++group) {
    result.groups.push_back(group_curve(parts[group], result, cause_count(outcome)));
    result.groups.back().label = grouping.labels[group];
  }
  if (parts.size() > 1 && result.estimator != Estimator::turnbull) {
    result.log_rank = log_rank(outcome, grouping.rows);
    add_hazard_ratios(outcome, grouping, result.groups);
  }
  return result;
}

}  // namespace survsvm
