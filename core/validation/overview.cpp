#include "core/validation/overview.hpp"

#include <bit>
#include <cstdint>

#include "core/estimators/steps.hpp"
#include "core/pipeline/phrases.hpp"
#include "core/pipeline/textbook.hpp"

namespace survsvm {
namespace {

constexpr int kDrawnSteps = 600;
/// The table of a wider model is read by no one, and its tests take time cubic in the columns.
constexpr Index kMostHazardRatios = 200;

/// Spaced by time and by height alike.
Rows drawn_steps(const Vector& time, const Vector& height) {
  if (time.size() == 0) return {};
  const auto progress = [](const Vector& values) -> Vector {
    const Vector moved = (values.array() - values[0]).abs();
    return moved / std::max(moved.maxCoeff(), std::numeric_limits<double>::min());
  };
  return thinned_steps((progress(time) + progress(height)) / 2, kDrawnSteps);
}

void thin(Curve& curve) {
  const Rows kept = drawn_steps(curve.time, curve.estimate);
  curve = {gather(curve.time, kept), gather(curve.estimate, kept), gather(curve.lower, kept),
           gather(curve.upper, kept)};
}

CoxInference infer(const Preparation& preparation, const Table& table, const Rows& rows,
                   const Outcome& outcome) {
  std::vector<CoxTerm> terms;
  int next = 0;
  for (const PreparedColumn& column : preparation) {
    CoxTerm& term = terms.emplace_back(CoxTerm{table.names[column.source], {}});
    while (term.columns.size() < column.features.size()) term.columns.push_back(next++);
  }
  return cox_inference(
      {coded_features(preparation, table, rows), outcome, {}, feature_names(preparation, table)}, terms);
}

}  // namespace

GroupCurves thinned(GroupCurves curves) {
  for (GroupCurve& group : curves.groups) {
    thin(group.curve);
    for (Curve& curve : group.competing) thin(curve);
    const Rows marks = drawn_steps(group.censored_time, group.censored_estimate);
    group.censored_time = gather(group.censored_time, marks);
    group.censored_estimate = gather(group.censored_estimate, marks);
  }
  return curves;
}

std::string fingerprint(const Dataset& data, const Rows& rows) {
  std::uint64_t hash = 0;
  const auto add = [&](const Vector& values) {
    for (const double value : values) {
      hash =
          (hash ^ (std::isnan(value) ? 1 : std::bit_cast<std::uint64_t>(value + 0.0))) * 0x9E3779B97F4A7C15U;
      hash ^= hash >> 32U;
    }
  };
  const Outcome outcome = data.outcome.subset(rows);
  add(outcome.lower);
  add(outcome.upper);
  add(Eigen::Map<const Eigen::VectorXi>(outcome.competing.data(), std::ssize(outcome.competing))
          .cast<double>());
  for (int column = 0; column < data.table.width(); ++column) add(data.table.values(column, rows));
  std::string digits;
  for (unsigned shift = 0; shift < 64; shift += 4) digits += "0123456789abcdef"[(hash >> shift) & 15U];
  return digits;
}

HazardRatios hazard_ratios(const Dataset& data, const Rows& rows, const std::vector<int>& columns) {
  const Outcome outcome = data.outcome.subset(rows);
  HazardRatios result;
  try {
    Preparation preparation = require_columns(learn_preparation(data.table, rows, columns, Coding::dummies));
    require_events(preparation, outcome);
    if (feature_count(preparation) > kMostHazardRatios) {
      throw Error("too_many_columns",
                  "They are given for up to " + counted(kMostHazardRatios, "coefficient") + ".");
    }
    const std::vector<std::string> dropped = drop_aliased(preparation, data.table, rows);
    result.cox = infer(preparation, data.table, rows, outcome);
    if (!dropped.empty()) result.warnings.push_back(aliased_columns(dropped));
    if (const auto& test = result.cox->proportional_hazards; test && test->p_value < 0.05) {
      result.warnings.push_back(
          {"not_proportional",
           "The test of proportional hazards fails (p = " + to_text(test->p_value, 2) +
               "): some effects change over time, and their hazard ratios are averages."});
    }
  } catch (const Error& error) {
    result.warnings.push_back(
        {"no_hazard_ratios", std::string("There are no hazard ratios. ") + error.what()});
  }
  return result;
}

}  // namespace survsvm
