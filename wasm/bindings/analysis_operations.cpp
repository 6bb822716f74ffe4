#include <map>

#include "core/data/causes.hpp"
#include "core/estimators/outcome_curve.hpp"
#include "core/validation/drawn_curves.hpp"
#include "core/validation/fingerprint.hpp"
#include "wasm/bindings/analysis_codec.hpp"
#include "wasm/bindings/operations.hpp"

namespace survsvm {

void from_json(const Json& node, Table& table) {
  read_field(node, "rows", table.rows);
  read_field(node, "cells", table.cells);
  read_field(node, "names", table.names);
  table.levels.resize(table.names.size());
  for (const Json& category : node.at("categories")) {
    category.at("levels").get_to(table.levels.at(category.at("column").get<std::size_t>()));
  }
  if (table.cells.size() != table.rows * table.width())
    throw Error("length_mismatch", "The table's columns differ in length.");
}

namespace {

Dataset dataset_of(const Json& input) {
  Dataset data{input.at("table").get<Table>(), input.at("outcome").get<Outcome>()};
  if (data.table.rows != data.outcome.size())
    throw Error("length_mismatch", "The table and the outcome differ in length.");
  return data;
}

Evaluations evaluations_of(const Json& list) {
  Evaluations evaluations;
  for (const Json& node : list) {
    std::optional<Evaluation>& evaluation = evaluations.emplace_back();
    if (!node.is_null()) node.get_to(evaluation.emplace());
  }
  return evaluations;
}

Json resolved_plan(const Plan& plan, const Outcome& outcome) {
  const Protocol& protocol = plan.protocol;
  Json node;
  node["method"] = protocol.method;
  node["folds"] = protocol.folds;
  node["repeats"] = protocol.repeats;
  node["innerFolds"] = protocol.pipeline.inner_folds;
  node["testRows"] = plan.test_rows.size();
  node["testEvents"] = outcome.subset(plan.test_rows).event_count();
  node["screening"] = protocol.pipeline.screening > 0 ? Json(protocol.pipeline.screening) : Json();
  node["horizon"] = protocol.horizon;
  node["times"] = protocol.times;
  node["reference"] = plan.reference;
  return node;
}

Json plan_operation(const Json& input) {
  const Dataset data = dataset_of(input);
  const Plan plan = plan_analysis(data, input.at("design").get<Design>());
  const PipelineOptions& options = plan.protocol.pipeline;
  const Outcome outcome = data.outcome.subset(plan.rows);
  const bool competing = options.causes.size() > 1;
  Json result;
  result["plan"] = resolved_plan(plan, data.outcome);
  result["protocol"] = plan.protocol;
  result["choices"] = plan.choices;
  result["fits"] = plan.fits;
  result["assignments"] = plan.assignments;
  result["bytes"] = plan.bytes;
  result["warnings"] = plan.warnings;
  Json& cohort = result["cohort"];
  cohort["kind"] = options.intervals ? "interval-censored" : competing ? "competing-risks" : "right-censored";
  cohort["rows"] = outcome.size();
  cohort["causes"] = options.causes;
  for (int cause = 0; cause < std::ssize(options.causes); ++cause) {
    cohort["events"].push_back(cause_specific(outcome, cause).event_count());
  }
  cohort["curves"] = thinned(group_curves(outcome, {.in_months = plan.protocol.in_months}));
  cohort["fingerprint"] = fingerprint(data, plan.rows);
  if (competing) {
    const Curve curve = outcome_curve(outcome, Estimator::aalen_johansen);
    result["cumulativeIncidence"]["time"] = curve.time;
    result["cumulativeIncidence"]["estimate"] = curve.estimate;
  }
  return result;
}

Json baseline_operation(const Json& input) {
  const auto outcome = input.at("outcome").get<Outcome>();
  const auto protocol = input.at("protocol").get<Protocol>();
  const Evaluations splits =
      baseline_splits(outcome, input.at("assignments").get<std::vector<Vector>>(), protocol);
  return summarise_baseline(outcome, protocol, splits);
}

Json summary_operation(const Json& input) {
  const ModelSummary summary =
      summarise_model(input.at("outcome").get<Outcome>(), input.at("protocol").get<Protocol>(),
                      evaluations_of(input.at("splits")), evaluations_of(input.at("reference")),
                      input.at("warnings").get<Diagnostics>());
  Json result;
  result["causes"] = summary.causes;
  result["importance"] = summary.importance;
  result["riskGroups"] = summary.risk_groups;
  result["warnings"] = summary.warnings;
  result["standing"] = summary.standing;
  return result;
}

/// `order` names the columns in the user's order, which the table of results keeps.
Json hazard_ratio_operation(const Json& input) {
  const Dataset data = dataset_of(input);
  std::map<std::string, int> positions;
  for (int column = 0; column < data.table.width(); ++column) positions[data.table.names[column]] = column;
  std::vector<int> columns;
  for (const Json& name : input.at("order")) columns.push_back(positions.at(name.get<std::string>()));
  Vector assignment = Vector::Constant(data.table.rows, -1);
  read_field(input, "assignment", assignment);
  return hazard_ratios(data, split_rows(data, assignment, 0).training, columns);
}

Json drawn_curves_operation(const Json& input) {
  return thinned(group_curves(input.at("outcome").get<Outcome>(), input.get<GroupOptions>()));
}

Json verdict_operation(const Json& input) {
  std::optional<std::string> reference;
  read_field(input, "reference", reference);
  return reach_verdict(input.at("standings").get<std::vector<Standing>>(), reference);
}

/// The input has a pipeline's fields beside `table` and `times`.
Json apply_operation(const Json& input) {
  const auto table = input.at("table").get<Table>();
  table.check();
  Pipeline pipeline;
  try {
    input.get_to(pipeline);
  } catch (const Json::exception& error) {
    throw Error("bad_model", std::string("The model is damaged. Export it again. ") + error.what());
  }
  check_pipeline(pipeline, table);
  const Vector times =
      input.at("times").is_null() ? pipeline.calibration.time : input.at("times").get<Vector>();
  const Matrix scores = pipeline_scores(pipeline, table);
  Json result = predict_curves(pipeline.calibration, scores, times);
  result["times"] = times;
  result["risk"] = Vector(scores.col(0));
  result["percentile"] = score_percentiles(pipeline, scores.col(0));
  result["median"] = predict_medians(pipeline.calibration, scores);
  return result;
}

}  // namespace

Operations analysis_operations() {
  return {{"planAnalysis", plan_operation},
          {"fitSplit",
           [](const Json& input) -> Json { return fit_split(dataset_of(input), input.get<SplitTask>()); }},
          {"validateBaseline", baseline_operation},
          {"summariseModel", summary_operation},
          {"hazardRatios", hazard_ratio_operation},
          {"drawnCurves", drawn_curves_operation},
          {"verdict", verdict_operation},
          {"applyPipeline", apply_operation}};
}

}  // namespace survsvm
