#include "core/validation/effects.hpp"

#include <algorithm>

#include "core/base/order.hpp"

#include "core/base/vectors.hpp"
#include "core/validation/importance.hpp"

namespace survsvm {
namespace {

constexpr Index kEffectPoints = 20;
constexpr Index kLeastEffectRows = 20;
constexpr Index kMostEffectRows = 100;

/// The middles of equal shares of the rows, each once.
Vector spread_of_values(const Vector& present) {
  const Rows order = ascending_order(present);
  Vector values(kEffectPoints + 2);
  values[0] = present[order.front()];
  for (Index i = 0; i < kEffectPoints; ++i)
    values[i + 1] = present[order[(2 * i + 1) * present.size() / (2 * kEffectPoints)]];
  values[kEffectPoints + 1] = present[order.back()];
  // The extremes stretch the axis for one patient each, so they serve only where the rest is one value.
  if (values[1] < values[kEffectPoints]) values = values.segment(1, kEffectPoints).eval();
  return values.head(std::unique(values.data(), values.data() + values.size()) - values.data());
}

Vector commonest_levels(const Vector& present, Index levels) {
  Vector counts = Vector::Zero(levels);
  for (const double code : present) {
    if (code < static_cast<double>(levels)) ++counts[static_cast<Index>(code)];
  }
  Rows order = ascending_order(-counts);
  order.resize(std::min<Index>(kEffectPoints, (counts.array() > 0).count()));
  std::ranges::sort(order);
  return to_vector(order);
}

}  // namespace

Table evenly_sampled(const Table& table, Index count) {
  Rows rows(std::min(count, table.rows));
  for (std::size_t i = 0; i < rows.size(); ++i) {
    rows[i] = static_cast<int>((static_cast<double>(i) + 0.5) * static_cast<double>(table.rows) /
                               static_cast<double>(rows.size()));
  }
  return table.subset(rows, all_rows(table.width()));
}

std::vector<Effect> effect_curves(const Pipeline& pipeline, const Table& table,
                                  const std::vector<int>& columns, double horizon) {
  const Index affordable = affordable_rows(pipeline, std::ssize(columns) * kEffectPoints, kLeastEffectRows);
  Table sample = evenly_sampled(table, std::min(affordable, kMostEffectRows));
  const Vector time = Vector::Constant(1, std::min(horizon, pipeline.calibration.time.maxCoeff()));
  std::vector<Effect> effects;
  for (const int column : columns) {
    const std::vector<std::string>& levels = table.levels[column];
    const Vector present = without_missing(table.column(column));
    Effect effect{table.names[column],
                  levels.empty() ? spread_of_values(present) : commonest_levels(present, std::ssize(levels)),
                  {},
                  {}};
    effect.probability.resize(effect.values.size());
    const Vector own = sample.column(column);
    for (Index i = 0; i < effect.values.size(); ++i) {
      sample.column(column).setConstant(effect.values[i]);
      effect.probability[i] =
          predict_curves(pipeline.calibration, pipeline_scores(pipeline, sample), time).incidence[0].mean();
      if (!levels.empty()) effect.levels.push_back(levels[static_cast<std::size_t>(effect.values[i])]);
    }
    sample.column(column) = own;
    effects.push_back(std::move(effect));
  }
  return effects;
}

}  // namespace survsvm
