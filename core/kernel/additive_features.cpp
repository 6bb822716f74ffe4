#include "core/kernel/additive_features.hpp"

#include <algorithm>
#include <cmath>

#include "core/base/linear_algebra.hpp"
#include "core/base/order.hpp"
#include "core/base/vectors.hpp"
#include "core/kernel/low_rank.hpp"

namespace survsvm {
namespace {

constexpr unsigned kFractionBits = 22;
constexpr double kWholeStep = 1U << kFractionBits;
constexpr Index kMostKnots = 1000;
/// Over all columns, which keeps the saved model of a wide table small.
constexpr Index kKnotBudget = 200'000;
constexpr Index kFewestKnots = 16;

Index knot_below(std::uint32_t place) { return static_cast<Index>(place >> kFractionBits); }

double steps_beyond(std::uint32_t place) {
  return static_cast<std::int32_t>(place & ((1U << kFractionBits) - 1));
}

/// Calls use(position, interpolated height) for each place.
void interpolate(const Eigen::Ref<const Vector>& heights, Index count, const auto& place_of,
                 const auto& use) {
  const Index last = heights.size() - 1;
  Eigen::Matrix2Xd lines(2, last + 1);
  for (Index k = 0; k <= last; ++k)
    lines.col(k) << heights[k], (heights[std::min(k + 1, last)] - heights[k]) / kWholeStep;
  for (Index i = 0; i < count; ++i) {
    const std::uint32_t place = place_of(i);
    const double* const line = lines.col(knot_below(place)).data();
    use(i, line[0] + line[1] * steps_beyond(place));
  }
}

}  // namespace

AdditiveFeatures::AdditiveFeatures(const Matrix& x)
    : places_(x.rows(), x.cols()), linear_scale_(std::sqrt(0.5 / static_cast<double>(x.cols()))) {
  const Index most_knots = std::clamp(kKnotBudget / x.cols(), kFewestKnots, kMostKnots);
  Vector last_ranks;
  for (const auto& column : x.colwise()) add_column(column, most_knots, last_ranks);
}

void AdditiveFeatures::add_column(const Eigen::Ref<const Vector>& x, Index most_knots, Vector& last_ranks) {
  const Index rows = x.size();
  const Rows order = ascending_order(x);
  const Vector sorted = x(order);
  // Runs of equal values, and the variance of their mid-ranks about the middle rank.
  Rows starts{0};
  for (int i = 1; i <= rows; ++i) {
    if (i == rows || sorted[i] != sorted[i - 1]) starts.push_back(i);
  }
  const Index runs = std::ssize(starts) - 1;
  const auto centred_rank = [&](Index run) {
    return 0.5 * static_cast<double>(starts[run] + starts[run + 1] - rows);
  };
  double variance = 0;
  for (Index run = 0; run < runs; ++run) {
    variance +=
        centred_rank(run) * centred_rank(run) * (starts[run + 1] - starts[run]) / static_cast<double>(rows);
  }

  const bool exact = runs <= most_knots;
  Rows knot_runs = exact ? all_rows(runs) : evenly_spaced(rows, most_knots);
  if (!exact) {
    for (int& knot : knot_runs)
      knot = static_cast<int>(std::ranges::upper_bound(starts, knot) - starts.begin()) - 1;
    knot_runs.erase(std::ranges::unique(knot_runs).begin(), knot_runs.end());
  }
  Vector knots(knot_runs.size());
  Vector ranks(knots.size());
  for (Index k = 0; k < knots.size(); ++k) {
    knots[k] = sorted[starts[knot_runs[k]]];
    ranks[k] = variance > 0 ? centred_rank(knot_runs[k]) / std::sqrt(variance) : 0;
  }

  auto places = places_.col(std::ssize(tables_));
  for (Index i = 0, k = 0; i < rows; ++i) {
    if (k + 1 < knots.size() && sorted[i] >= knots[k + 1]) ++k;
    const double fraction = sorted[i] == knots[k] ? 0 : (sorted[i] - knots[k]) / (knots[k + 1] - knots[k]);
    places[order[i]] = static_cast<std::uint32_t>((static_cast<double>(k) + fraction) * kWholeStep);
  }

  if (ranks.size() != last_ranks.size() || ranks != last_ranks) {
    const auto column = [&](Index k) -> Vector { return (-0.5 * (ranks.array() - ranks[k]).square()).exp(); };
    // Between quantiles the straight lines err by more than 1e-5, so a finer basis would add nothing there.
    const Matrix basis =
        partial_cholesky(Vector::Ones(ranks.size()), column, exact ? 1e-12 : 1e-5, 64).factor;
    bases_.emplace_back(basis / std::sqrt(static_cast<double>(places_.cols())));
    last_ranks = ranks;
  }
  tables_.push_back({std::move(knots), static_cast<int>(bases_.size()) - 1, dimension_});
  dimension_ += width(tables_.back());
}

ColumnCurve AdditiveFeatures::curve(const Table& table, const Vector& w) const {
  return {linear_scale_ * w[table.first_feature], table.knots,
          times(bases_[table.basis], w.segment(table.first_feature + 1, width(table) - 1))};
}

Vector AdditiveFeatures::values(const Vector& w) const {
  Vector result = Vector::Zero(atoms());
  for (Index j = 0; j < places_.cols(); ++j) {
    const auto [slope, knots, heights] = curve(tables_[j], w);
    const std::uint32_t* const places = places_.col(j).data();
    interpolate(
        heights + slope * knots, atoms(), [&](Index i) { return places[i]; },
        [sums = result.data()](Index i, double height) { sums[i] += height; });
  }
  return result;
}

Vector AdditiveFeatures::represent(const Vector& coefficients) const {
  Vector result(dimension_);
  for (Index j = 0; j < places_.cols(); ++j) {
    const Table& table = tables_[j];
    // Per knot: the coefficients of the cells just beyond it, and the part of them that is the next knot's.
    Eigen::Matrix2Xd sums = Eigen::Matrix2Xd::Zero(2, table.knots.size());
    const std::uint32_t* const places = places_.col(j).data();
    for (Index i = 0; i < atoms(); ++i) {
      sums.col(knot_below(places[i])) += coefficients[i] * Eigen::Vector2d(1, steps_beyond(places[i]));
    }
    Vector at_knots = sums.row(0) - sums.row(1) / kWholeStep;
    at_knots.tail(at_knots.size() - 1) += sums.row(1).head(at_knots.size() - 1) / kWholeStep;
    result[table.first_feature] = linear_scale_ * at_knots.dot(table.knots);
    result.segment(table.first_feature + 1, width(table) - 1) =
        transposed_times(bases_[table.basis], at_knots);
  }
  return result;
}

void AdditiveFeatures::column_features(Index column, const Rows& atoms, Eigen::Ref<Matrix> out) const {
  const Table& table = tables_[column];
  const auto fill = [&](Index feature, const Eigen::Ref<const Vector>& heights) {
    interpolate(
        heights, std::ssize(atoms), [&](Index i) { return places_(atoms[i], column); },
        [&](Index i, double height) { out(i, feature) = height; });
  };
  fill(0, linear_scale_ * table.knots);
  for (Index k = 1; k < width(table); ++k) fill(k, bases_[table.basis].col(k - 1));
}

void AdditiveFeatures::features(const Rows& atoms, Eigen::Ref<Matrix> out) const {
  for (Index j = 0; j < places_.cols(); ++j) {
    column_features(j, atoms, out.middleCols(tables_[j].first_feature, width(tables_[j])));
  }
}

Matrix AdditiveFeatures::gram() const {
  const Rows every = all_rows(atoms());
  Matrix result = Matrix::Zero(atoms(), atoms());
  Matrix block(atoms(), 256);
  Index used = 0;
  for (Index j = 0; j < places_.cols(); ++j) {
    column_features(j, every, block.middleCols(used, width(tables_[j])));
    used += width(tables_[j]);
    if (j + 1 == places_.cols() || used + width(tables_[j + 1]) > block.cols()) {
      add_row_products(block.leftCols(used), 1, result);
      used = 0;
    }
  }
  symmetrise(result);
  return result;
}

ScoreFunction AdditiveFeatures::function(const Vector& w) const {
  AdditiveFunction result;
  for (const Table& table : tables_) result.curves.push_back(curve(table, w));
  return result;
}

}  // namespace survsvm
