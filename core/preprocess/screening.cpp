#include "core/preprocess/screening.hpp"

#include <algorithm>

#include "core/base/order.hpp"
#include "core/base/steps.hpp"
#include "core/base/vectors.hpp"

namespace survsvm {
namespace {

/// The sum of squares of `scores` that a line through the values explains. Missing cells are passed over.
double explained_by_line(const Vector& values, const Vector& scores) {
  double origin = kMissing;
  double count = 0;
  double sum = 0;
  double squares = 0;
  double products = 0;
  double score_sum = 0;
  for (Index i = 0; i < values.size(); ++i) {
    if (std::isnan(values[i])) continue;
    if (count++ == 0) origin = values[i];
    const double value = values[i] - origin;
    sum += value;
    squares += value * value;
    products += value * scores[i];
    score_sum += scores[i];
  }
  const double covariation = products - sum * score_sum / count;
  return covariation * (covariation / (squares - sum * sum / count));
}

/// A chi-square statistic as a normal deviate (Wilson and Hilferty), so that different degrees compare.
double as_normal_deviate(double statistic, double degrees) {
  const double variance = 2 / (9 * degrees);
  return (std::cbrt(statistic / degrees) - 1 + variance) / std::sqrt(variance);
}

}  // namespace

Vector gehan_scores(const Outcome& outcome) {
  const Vector lowers = gather(outcome.lower, ascending_order(outcome.lower));
  const Vector uppers = gather(outcome.upper, ascending_order(outcome.upper));
  Vector scores(outcome.size());
  for (Index row = 0; row < scores.size(); ++row) {
    const Index later = scores.size() - steps_through(lowers, outcome.upper[row]);
    scores[row] = static_cast<double>(later - steps_before(uppers, outcome.lower[row]));
  }
  return scores;
}

Vector level_means(const Vector& codes, int levels, const Vector& scores) {
  Vector sums = Vector::Zero(levels);
  Vector counts = Vector::Zero(levels);
  for (Index i = 0; i < codes.size(); ++i) {
    if (!(codes[i] < levels)) continue;
    sums[static_cast<Index>(codes[i])] += scores[i];
    ++counts[static_cast<Index>(codes[i])];
  }
  return codes.unaryExpr([&](double code) {
    return code < levels ? sums[static_cast<Index>(code)] / counts[static_cast<Index>(code)] : kMissing;
  });
}

std::vector<int> strongest_columns(const Table& table, const Rows& rows, const Outcome& outcome,
                                   const std::vector<int>& columns, int count) {
  const Vector scores = gehan_scores(outcome);
  const double variance = scores.squaredNorm() / static_cast<double>(scores.size());
  Vector weakness(columns.size());
  for (Index i = 0; i < weakness.size(); ++i) {
    const auto levels = static_cast<int>(table.levels[columns[i]].size());
    Vector values = table.values(columns[i], rows);
    if (levels > 0) values = level_means(values, levels, scores);
    const double deviate =
        as_normal_deviate(explained_by_line(values, scores) / variance, std::max(1, levels - 1));
    // A constant column comes last. Single precision keeps copies of a column tied in any unit.
    weakness[i] = std::isnan(deviate) ? kInfinity : -static_cast<float>(deviate);
  }
  Rows order = ascending_order(weakness);
  order.resize(std::min<std::size_t>(count, order.size()));
  return gather(columns, order);
}

std::vector<int> screen_columns(const Table& table, const Rows& rows, const Outcome& outcome, int count) {
  std::vector<int> columns = all_rows(table.width());
  if (count == 0 || count >= table.width()) return columns;
  columns = strongest_columns(table, rows, outcome, columns, count);
  std::ranges::sort(columns);
  return columns;
}

}  // namespace survsvm
