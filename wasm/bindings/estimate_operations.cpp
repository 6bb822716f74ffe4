#include "core/base/vectors.hpp"
#include "core/estimators/grouping.hpp"
#include "core/metrics/concordance.hpp"
#include "wasm/bindings/estimate_codec.hpp"
#include "wasm/bindings/operations.hpp"

namespace survsvm {
namespace {

Json kaplan_meier_operation(const Json& input) {
  const auto outcome = input.at("outcome").get<Outcome>();
  const Curve curve = survival_curve(kaplan_meier(outcome));
  const Median median = survival_median(curve);
  const RiskTable table = risk_table(outcome);
  Json result;
  result["time"] = curve.time;
  result["survival"] = curve.estimate;
  result["lower"] = curve.lower;
  result["upper"] = curve.upper;
  result["atRisk"] = table.at_risk;
  result["events"] = Vector(table.events.col(0));
  result["censored"] = Vector(table.censored + table.events.rowwise().sum() - table.events.col(0));
  result["median"] = median.estimate;
  result["medianLower"] = median.lower;
  result["medianUpper"] = median.upper;
  return result;
}

Json concordance_operation(const Json& input) {
  const std::optional<Estimate> result =
      concordance(input.at("outcome").get<Outcome>(), input.at("risk").get<Vector>());
  if (!result) {
    throw Error("no_pairs",
                "Concordance needs an event that is known to come before another row's, and there is none.");
  }
  return {{"estimate", result->estimate}, {"standardError", result->standard_error()}};
}

Json group_curves_operation(const Json& input) {
  return group_curves(input.at("outcome").get<Outcome>(), input.get<GroupOptions>());
}

Json summarise_columns_operation(const Json& input) {
  Json summaries = Json::array();
  for (const Json& column : input.at("columns")) summaries.push_back(summarise_column(column.get<Column>()));
  return summaries;
}

Json summarise_groups_operation(const Json& input) {
  const auto options = input.get<GroupOptions>();
  const Column by = options.by.value_or(Column{});
  const Grouping grouping = group_by(by, options.groups, options.cuts);
  Json groups = Json::array();
  for (std::size_t group = 0; group < grouping.rows.size(); ++group) {
    groups.push_back({{"label", grouping.labels[group]},
                      {"rows", grouping.rows[group].size()},
                      {"columns", Json::array()}});
  }
  for (const Json& node : input.at("columns")) {
    const auto column = node.get<Column>();
    if (column.values.size() != by.values.size())
      throw Error("length_mismatch", "The columns differ in length.");
    for (std::size_t group = 0; group < grouping.rows.size(); ++group) {
      groups[group]["columns"].push_back(
          summarise_column({column.name, gather(column.values, grouping.rows[group]), column.levels}));
    }
  }
  return groups;
}

}  // namespace

Operations estimate_operations() {
  return {{"kaplanMeier", kaplan_meier_operation},
          {"concordance", concordance_operation},
          {"groupCurves", group_curves_operation},
          {"summariseColumns", summarise_columns_operation},
          {"summariseGroups", summarise_groups_operation}};
}

}  // namespace survsvm
