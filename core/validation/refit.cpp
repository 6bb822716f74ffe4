#include "core/validation/refit.hpp"

#include <algorithm>
#include <utility>

#include "core/base/order.hpp"
#include "core/base/text.hpp"
#include "core/base/vectors.hpp"
#include "core/validation/importance.hpp"

namespace survsvm {
namespace {

constexpr int kEffectColumns = 30;
constexpr std::size_t kMostWeights = 50;
constexpr Index kCurveSample = 1000;

std::vector<ModelColumn> model_columns(const Pipeline& pipeline, const Table& table) {
  std::vector<ModelColumn> columns(table.width());
  for (const Scorer& scorer : pipeline.scorers) {
    for (const PreparedColumn& column : scorer.preparation) {
      const auto values = table.column(column.source).array();
      const Vector filled = values.isNaN().select(column.typical, values);
      columns[column.source] = {table.names[column.source], table.levels[column.source], column.typical,
                                filled.minCoeff(), filled.maxCoeff()};
    }
  }
  return columns;
}

/// `table` holds the training rows of the columns in use, and `whole` every column.
std::vector<std::string> preparation_steps(const FittedPipeline& fitted, const Table& table,
                                           const Table& whole, int screening) {
  std::vector<std::string> steps;
  const auto say = [&](const std::string& before, const std::vector<std::string>& names) {
    if (!names.empty()) steps.push_back(before + listed(names) + ".");
  };
  std::vector<std::string> unused;
  for (int column = 0; column < whole.width(); ++column) {
    if (!std::ranges::binary_search(fitted.columns, column)) unused.push_back(whole.names[column]);
  }
  if (screening > 0) {
    steps.push_back("Of " + counted(whole.width(), "column") +
                    ", Gehan's test on the training rows kept the " + std::to_string(screening) +
                    " most associated with the outcome.");
  } else {
    say("Columns that are constant, or that the model cannot support, were left out: ", unused);
  }
  std::vector<std::string> medians;
  std::vector<std::string> modes;
  std::vector<std::string> dummies;
  bool numbers = false;
  for (const PreparedColumn& column : fitted.pipeline.scorers[0].preparation) {
    const std::string& name = table.names[column.source];
    if (table.column(column.source).hasNaN()) (column.seen.empty() ? medians : modes).push_back(name);
    if (column.features.front().level >= 0) dummies.push_back(name);
    numbers = numbers || column.seen.empty();
  }
  say("Missing numbers were replaced by the training median in ", medians);
  say("Missing categories were replaced by the commonest one in ", modes);
  say("Categories were coded as dummies against their first level in ", dummies);
  if (numbers || !dummies.empty()) {
    const std::string what = dummies.empty() ? "Numbers" : numbers ? "Numbers and dummies" : "Dummies";
    steps.push_back(what + " were standardised by their training mean and standard deviation.");
  }
  return steps;
}

/// The patients' scores for the competing causes are those of the training rows that rank there.
ExampleCurves example_curves(const Pipeline& pipeline, const Table& table) {
  const std::vector<int> percents{10, 25, 50, 75, 90};
  Matrix scores(percents.size(), pipeline.scorers.size());
  if (scores.cols() > 1) {
    const Matrix sample = pipeline_scores(pipeline, evenly_sampled(table, kCurveSample));
    const Rows order = ascending_order(sample.col(0));
    for (Index i = 0; i < scores.rows(); ++i)
      scores.row(i) = sample.row(order[percents[i] * order.size() / 100]);
  }
  scores.col(0) = gather(pipeline.percentiles, percents);
  ExampleCurves examples{pipeline.calibration.time, {}};
  const PredictedCurves curves = predict_curves(pipeline.calibration, scores, examples.time);
  for (Index i = 0; i < scores.rows(); ++i) {
    ExampleCurves::Patient patient{static_cast<double>(percents[i]), curves.survival.row(i), {}};
    for (const Matrix& incidence : curves.incidence) patient.incidence.emplace_back(incidence.row(i));
    examples.patients.push_back(std::move(patient));
  }
  return examples;
}

std::optional<std::vector<NamedWeight>> linear_weights(const Model& model, const Preparation& preparation,
                                                       const Table& table) {
  const auto* const sum = std::get_if<WeightedSum>(&model.function);
  if (sum == nullptr || !sum->is_linear()) return std::nullopt;
  const double sign = risk_sign(find_model(model.spec.model).orientation);
  const std::vector<std::string> names = feature_names(preparation, table);
  std::vector<NamedWeight> weights;
  for (const int feature : ascending_order(-sum->weights.cwiseAbs())) {
    if (weights.size() < kMostWeights) weights.push_back({names[feature], sign * sum->weights[feature]});
  }
  return weights;
}

}  // namespace

Refit describe_refit(FittedPipeline fitted, const Dataset& data, const Rows& rows, const Protocol& protocol) {
  const Pipeline& pipeline = fitted.pipeline;
  const Table table = data.table.subset(rows, fitted.columns);
  RefitReport report{.spec = fitted.spec,
                     .preparation = preparation_steps(fitted, table, data.table, protocol.pipeline.screening),
                     .tuning = std::move(fitted.tuning),
                     .curves = example_curves(pipeline, table)};
  for (const Scorer& scorer : pipeline.scorers) {
    if (!scorer.model) continue;
    report.converged = report.converged && scorer.model->summary.converged;
    report.holds_rows = report.holds_rows || scorer.model->holds_rows();
  }
  if (const Scorer& first = pipeline.scorers[0]; first.model) {
    report.approximation_rank = first.model->approximation_rank;
    report.weights = linear_weights(*first.model, first.preparation, table);
  }
  if (protocol.explain) {
    report.effects = effect_curves(pipeline, table, columns_to_explain(fitted, data, rows, kEffectColumns),
                                   protocol.horizon);
  }
  const double last_time = pipeline.calibration.time.maxCoeff();
  std::vector<ModelColumn> columns = model_columns(pipeline, table);
  return {std::move(report), std::move(columns), std::move(fitted.pipeline), last_time,
          std::move(fitted.diagnostics)};
}

}  // namespace survsvm
