#include "core/validation/plan.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "core/base/order.hpp"
#include "core/base/steps.hpp"
#include "core/base/text.hpp"
#include "core/base/vectors.hpp"
#include "core/data/causes.hpp"
#include "core/estimators/risk_table.hpp"
#include "core/metrics/concordance.hpp"
#include "core/metrics/status.hpp"
#include "core/preprocess/row_order.hpp"
#include "core/validation/guards.hpp"

namespace survsvm {
namespace {

constexpr Index kLeastEvents = 5;
constexpr int kScreenedColumns = 500;
constexpr int kMostColumnFolds = 100;
constexpr int kEvaluationTimes = 20;
constexpr double kMostSettings = 2000;

/// Repeats average out the luck of one split, which matters less the more rows there are.
int usual_repeats(const Table& table) {
  const double cells = static_cast<double>(table.rows) * std::max(table.width(), 10);
  return cells <= 30'000 ? 5 : cells <= 100'000 ? 3 : cells <= 200'000 ? 2 : 1;
}

Vector by_row(const Rows& order, const Rows& folds) {
  Vector assignment(order.size());
  for (std::size_t i = 0; i < order.size(); ++i) assignment[order[i]] = folds[i];
  return assignment;
}

void assign_randomly(Plan& plan, const Dataset& data, const Design& design, Index events) {
  Protocol& protocol = plan.protocol;
  const bool hold_out = design.method == Method::hold_out;
  protocol.folds = hold_out ? 1 : static_cast<int>(std::min<Index>(design.folds, events));
  protocol.repeats = hold_out ? 1 : design.repeats.value_or(usual_repeats(data.table));
  if (!hold_out && protocol.folds < design.folds) {
    plan.warnings.push_back(
        {"fewer_folds", "There are only " + counted(events, "event") + ", so there are as many folds."});
  }
  for (std::uint64_t repeat = 0; repeat < protocol.repeats; ++repeat) {
    Random random(design.seed, {kOuterFolds, repeat});
    plan.assignments.push_back(
        by_row(plan.rows, hold_out ? stratified_hold_out(data, plan.rows, design.share, random)
                                   : stratified_folds(data, plan.rows, protocol.folds, random)));
  }
}

void assign_by_column(Plan& plan, const Vector& groups) {
  const std::set<double> distinct(groups.begin(), groups.end());
  const std::vector<double> values(distinct.begin(), distinct.end());
  if (values.size() < 2 || values.size() > kMostColumnFolds) {
    throw Error("bad_folds", "The column of folds has " + counted(std::ssize(values), "distinct value") +
                                 ". It needs from 2 to " + std::to_string(kMostColumnFolds) + ".");
  }
  plan.protocol.folds = static_cast<int>(values.size());
  plan.assignments.emplace_back(groups.unaryExpr([&](double value) {
    return static_cast<double>(std::ranges::lower_bound(values, value) - values.begin());
  }));
}

void require_something_to_learn(const Dataset& data, const Outcome& outcome, const std::string& cause) {
  const Index events = outcome.event_count();
  if (events < kLeastEvents) {
    throw Error(events == 0 ? "no_events" : "too_few_events",
                "\"" + cause + "\" has " + counted(events, "event") +
                    ", and validating a model takes at least " + std::to_string(kLeastEvents) +
                    ". Check which value marks the event.");
  }
  if (data.table.width() == 0)
    throw Error("no_predictors", "There is no predictor. Make at least one column a predictor.");
  if (!concordance(outcome, Vector::Zero(outcome.size()))) {
    throw Error("no_pairs",
                "No patient is known to outlast another, so there is no order to learn. Check the times.");
  }
}

/// The upper quartile of the times, rounded down to two significant digits unless that loses many events.
double usual_horizon(const Outcome& outcome, double limit) {
  const double quartile = std::min(quantile(outcome.last_times(), 0.75), limit);
  if (quartile == 0) return limit;
  // Dividing by a whole number gives the nearest double to a decimal; multiplying by 0.01 need not.
  const double exponent = std::floor(std::log10(quartile)) - 1;
  const double power = std::pow(10, std::abs(exponent));
  const double rounded =
      exponent < 0 ? std::floor(quartile * power) / power : std::floor(quartile / power) * power;
  const auto events_by = [&](double time) {
    return static_cast<double>((outcome.upper.array() <= time).count());
  };
  return rounded <= quartile && events_by(rounded) >= 0.8 * events_by(quartile) ? rounded : quartile;
}

void choose_times(Protocol& protocol, const Outcome& training, const Outcome& tested) {
  const double end = std::min(training.end_of_follow_up(), tested.end_of_follow_up());
  const std::optional<double> stated = protocol.pipeline.horizon;
  if (stated && *stated > end) {
    throw Error("bad_horizon", "The horizon " + to_text(*stated) + " lies beyond the last follow-up, " +
                                   to_text(end) + ". Give it in the file's unit of time.");
  }
  protocol.horizon = stated ? *stated : usual_horizon(tested, end);
  if (protocol.pipeline.intervals) return;
  const Vector times = evaluation_times(tested, kEvaluationTimes);
  protocol.times = times.head(steps_through(times, end));
}

/// The table crosses in three copies. A fit holds a few of its features, and a kernel's matrix or its factor.
double fit_bytes(const Table& table, int screening, const Search& search) {
  const auto rows = static_cast<double>(table.rows);
  const double columns = screening > 0 ? screening : table.width();
  const KernelType type = search.fixed.kernel.value_or(Kernel{}).type;
  const bool explicit_features = type == KernelType::linear || type == KernelType::additive;
  const double per_row = explicit_features ? 0 : rows > kAnalysisFits.exact_rows ? kAnalysisFits.rank : rows;
  return sizeof(double) * rows * (3.0 * table.width() + 6 * columns + 2 * per_row);
}

void choose_models(Plan& plan, Design& design, const Table& table, Index events) {
  const PipelineOptions& options = plan.protocol.pipeline;
  if (design.choices.empty()) design.choices = standard_choices(options.intervals, design.every_model);
  plan.choices = named_choices(std::move(design.choices), options.intervals);
  for (const Choice& choice : plan.choices) {
    const Search search = search_for(choice, options.intervals, events, options.horizon);
    plan.bytes = std::max(plan.bytes, fit_bytes(table, options.screening, search));
    double settings = 1;
    for (const SearchAxis& axis : search.axes) settings *= static_cast<double>(axis.values.size());
    if (settings > kMostSettings) {
      throw Error("bad_parameter", "The grid of " + choice.name + " has " + to_text(settings) +
                                       " settings. The limit is " + to_text(kMostSettings) + ".");
    }
    plan.fits.push_back(is_textbook(choice) ? 1
                                            : 1 + settings * inner_folds_used(options.inner_folds, events));
    if (!plan.reference && choice.spec.model == textbook_model(options.intervals)) plan.reference = choice.id;
  }
}

}  // namespace

Split split_rows(const Dataset& data, const Vector& assignment, int fold) {
  const Split split = split_off({assignment.begin(), assignment.end()}, fold);
  return {canonical_order(data, split.training), canonical_order(data, split.held_out)};
}

Plan plan_analysis(const Dataset& data, Design design) {
  data.table.check();
  design.causes.resize(cause_count(data.outcome), "event");
  const int screening = design.screening.value_or(kScreenedColumns);
  Plan plan{
      .protocol = {.pipeline = {design.causes, !data.outcome.is_right_censored(), design.inner_folds,
                                screening < data.table.width() ? screening : 0, design.horizon, design.seed},
                   .method = design.method,
                   .folds = 1,
                   .in_months = design.in_months,
                   .risk_groups = design.explain ? design.risk_groups : 0,
                   .explain = design.explain}};
  const bool external = design.method == Method::external;
  if (external) plan.assignments.emplace_back(design.groups.array() - 1);
  plan.rows = external ? split_rows(data, plan.assignments[0], 0).training
                       : canonical_order(data, all_rows(data.table.rows));
  const Outcome outcome = data.outcome.subset(plan.rows);
  require_something_to_learn(data, outcome, design.causes[0]);
  choose_models(plan, design, data.table, outcome.event_count());
  if (design.method == Method::column) assign_by_column(plan, design.groups);
  if (plan.protocol.is_random()) assign_randomly(plan, data, design, outcome.event_count());

  plan.test_rows = all_rows(data.table.rows);
  std::erase_if(plan.test_rows, [&](int row) { return plan.assignments[0][row] < 0; });
  if (plan.test_rows.empty() || data.outcome.subset(plan.test_rows).event_count() == 0) {
    throw Error("no_events", "The held-out rows have no event, so no model can be judged on them.");
  }
  choose_times(plan.protocol, outcome, data.outcome.subset(plan.test_rows));
  for (Diagnostic& warning : cohort_warnings(data, plan.rows, plan.protocol))
    plan.warnings.push_back(std::move(warning));
  if (!plan.protocol.is_random()) {
    if (std::optional<Diagnostic> warning = shared_patients(data, plan.assignments[0]))
      plan.warnings.push_back(std::move(*warning));
  }
  return plan;
}

}  // namespace survsvm
