#include "core/pipeline/textbook.hpp"

#include <algorithm>
#include <utility>

#include "core/base/text.hpp"
#include "core/preprocess/screening.hpp"

namespace survsvm {
namespace {

Scorer fit_screened(const Problem& problem, const ModelSpec& spec, int screening, Diagnostics& diagnostics) {
  const std::vector<int> columns = screen_columns(problem.table, problem.rows, problem.outcome, screening);
  Preparation preparation =
      require_columns(learn_preparation(problem.table, problem.rows, columns, Coding::dummies));
  require_events(preparation, problem.outcome);
  const auto fit = [&] {
    Fitter fitter(training_set(preparation, problem.table, problem.rows, problem.outcome),
                  {.tolerance = 1e-9});
    return fit_scorer(preparation, fitter, spec);
  };
  try {
    return fit();
  } catch (const Error& error) {
    if (error.code() != "singular_hessian") throw;
    const std::vector<std::string> dropped = drop_aliased(preparation, problem.table, problem.rows);
    if (dropped.empty()) throw;
    Scorer scorer = fit();
    diagnostics.push_back(aliased_columns(dropped));
    return scorer;
  }
}

}  // namespace

void require_events(const Preparation& preparation, const Outcome& outcome) {
  const Index features = feature_count(preparation);
  if (outcome.event_count() < kEventsPerCoefficient * features) {
    throw Error("too_few_events", counted(outcome.event_count(), "event") + " cannot support " +
                                      counted(features, "coefficient") + " without a penalty.");
  }
}

Scorer fit_textbook(const Problem& problem, const ModelSpec& spec, Diagnostics& diagnostics) {
  return fit_screened(problem, spec, problem.screening, diagnostics);
}

Scorer fit_on_fewer_columns(const Problem& problem, const ModelSpec& spec, Diagnostics& diagnostics) {
  const Index width =
      problem.screening > 0 ? std::min(problem.screening, problem.table.width()) : problem.table.width();
  const Index most = std::min(width - 1, problem.outcome.event_count() / kEventsPerCoefficient);
  for (auto count = static_cast<int>(std::max<Index>(1, most));; count = count * 3 / 4) {
    try {
      return fit_screened(problem, spec, count, diagnostics);
    } catch (const Error&) {
      if (count == 1) throw;
    }
  }
}

Choice ridge_choice(const Choice& cox) {
  return {.spec = {"kernel-cox", Kernel{KernelType::linear}, cox.spec.parameters}};
}

Diagnostic aliased_columns(const std::vector<std::string>& names) {
  return {"aliased_columns", "Left out, as other columns hold the same information: " + listed(names) + "."};
}

}  // namespace survsvm
