#include "core/validation/importance.hpp"

#include <algorithm>

#include "core/base/vectors.hpp"
#include "core/metrics/concordance.hpp"
#include "core/preprocess/screening.hpp"

namespace survsvm {

std::vector<int> columns_to_explain(const FittedPipeline& fitted, const Dataset& data, const Rows& rows,
                                    int count) {
  if (std::ssize(fitted.columns) <= count) return all_rows(std::ssize(fitted.columns));
  std::vector<int> chosen =
      strongest_columns(data.table, rows, data.outcome.subset(rows), fitted.columns, count);
  for (int& column : chosen)
    column = static_cast<int>(std::ranges::lower_bound(fitted.columns, column) - fitted.columns.begin());
  return chosen;
}

Index affordable_rows(const Pipeline& pipeline, Index passes, Index least) {
  // In preparations of one cell, which take about as long as 30 steps of a distance.
  constexpr double kBudget = 5e6;
  double per_row = 10;
  for (const Scorer& scorer : pipeline.scorers) {
    if (!scorer.model) continue;
    const auto* const expansion = std::get_if<KernelExpansion>(&scorer.model->function);
    const double centres =
        expansion != nullptr ? static_cast<double>(expansion->functionals.centres.rows()) : 0;
    per_row += scorer.model->feature_count * (1 + centres / 30);
  }
  return std::max(least, static_cast<Index>(kBudget / (per_row * static_cast<double>(passes))));
}

Importance permutation_importance(const Pipeline& pipeline, const Table& table, const Outcome& outcome,
                                  const std::vector<int>& columns, int shuffles, Random& random) {
  Rows rows = all_rows(table.rows);
  random.shuffle(rows);
  rows.resize(std::min(table.rows, affordable_rows(pipeline, std::ssize(columns) * shuffles, 300)));
  Table sample = table.subset(rows, all_rows(table.width()));
  const Outcome observed = outcome.subset(rows);
  const Rows positions = all_rows(sample.rows);
  const auto judge = [&] { return concordance(observed, pipeline.scorers[0].scores(sample, positions)); };
  const std::optional<Estimate> intact = judge();
  if (!intact) return {};

  // Every column gets the same shuffles, so that none depends on which others there are.
  std::vector<Rows> orders(shuffles, positions);
  for (Rows& order : orders) random.shuffle(order);
  Importance importance{{}, Vector::Zero(std::ssize(columns)), Vector(columns.size())};
  for (Index i = 0; i < importance.falls.size(); ++i) {
    const Vector values = sample.column(columns[i]);
    Vector influence = Vector::Zero(sample.rows);
    for (const Rows& order : orders) {
      sample.column(columns[i]) = gather(values, order);
      const Estimate shuffled = judge().value_or(*intact);
      importance.falls[i] += (intact->estimate - shuffled.estimate) / shuffles;
      influence += (intact->influence - shuffled.influence) / shuffles;
    }
    sample.column(columns[i]) = values;
    importance.columns.push_back(table.names[columns[i]]);
    importance.variances[i] = influence.squaredNorm();
  }
  return importance;
}

}  // namespace survsvm
