// A cohort's curves by the values of one column, with all that is printed beside them.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/data/column.hpp"
#include "core/estimators/cox_inference.hpp"
#include "core/estimators/outcome_curve.hpp"

namespace survsvm {

/// At each time of the table: the rows that reach it, and those that ended before it. They sum to the group.
/// A row with an interval is at risk until its upper bound.
struct AtRiskTable {
  Vector at_risk;
  Vector censored;
  Vector events;
  Vector competing;
};

struct GroupCurve {
  std::string label;
  int rows = 0;
  int events = 0;
  Curve curve;
  /// The incidence of each competing cause.
  std::vector<Curve> competing;
  /// Where to mark censoring: the distinct times, and the curve's height there.
  Vector censored_time;
  Vector censored_estimate;
  AtRiskTable table;
  Median median;
  /// By the reverse Kaplan-Meier curve; not for Turnbull's curves.
  std::optional<double> median_follow_up;
  /// For Kaplan-Meier curves only.
  std::optional<RestrictedMean> restricted_mean;
  /// Against the first group, unadjusted; cause-specific if risks compete. Not for Turnbull's curves.
  std::optional<HazardRatio> hazard_ratio;
};

struct GroupCurves {
  Estimator estimator = Estimator::kaplan_meier;
  std::vector<GroupCurve> groups;
  /// The times of the at-risk tables.
  Vector times;
  /// The limit of the restricted means.
  double restricted_to = 0;
  /// Of the cause-specific hazards if risks compete. Empty for one group and for Turnbull's curves.
  std::optional<ChiSquareTest> log_rank;
  /// Rows left out because the column is missing.
  int missing = 0;
};

struct GroupOptions {
  /// Without it there is one group. Categories beyond the 11 largest are pooled, if there are more than 12.
  std::optional<Column> by;
  /// A numeric column with more than 5 values is cut into this many groups, at quantiles.
  int groups = 3;
  /// If given, a numeric column is cut at these instead.
  Vector cuts;
  /// By default, round times from 0 to `until` or the end of follow-up, whichever comes first.
  Vector times;
  double until = kInfinity;
  bool in_months = false;
  /// By default, the shortest of the groups' follow-ups.
  std::optional<double> restricted_to;
};

GroupCurves group_curves(const Outcome& outcome, const GroupOptions& options = {});

}  // namespace survsvm
