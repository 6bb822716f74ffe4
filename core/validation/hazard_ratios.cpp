#include "core/validation/hazard_ratios.hpp"

#include "core/base/text.hpp"
#include "core/pipeline/textbook.hpp"

namespace survsvm {
namespace {

/// The table of a wider model is read by no one, and its tests take time cubic in the columns.
constexpr Index kMostHazardRatios = 200;

bool fails(const std::optional<ChiSquareTest>& test) { return test && test->p_value < 0.05; }

Diagnostic not_proportional(const CoxInference& cox) {
  const double p = cox.proportional_hazards.value_or(ChiSquareTest{}).p_value;
  std::vector<std::string> names;
  for (const CoxTermTests& term : cox.terms) {
    if (fails(term.proportional_hazards)) names.push_back(term.name);
  }
  return {"not_proportional", "The test of proportional hazards fails (p " +
                                  (p < 0.001 ? "< 0.001" : "= " + three_places(p)) +
                                  "): some effects change over time, and their hazard ratios are averages." +
                                  (names.empty() ? "" : " Taken alone, it fails for " + listed(names) + ".")};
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
    if (fails(result.cox->proportional_hazards)) result.warnings.push_back(not_proportional(*result.cox));
  } catch (const Error& error) {
    result.warnings.push_back(
        {"no_hazard_ratios", std::string("There are no hazard ratios. ") + error.what()});
  }
  return result;
}

}  // namespace survsvm
