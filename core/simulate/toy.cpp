#include "core/simulate/toy.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/base/error.hpp"
#include "core/metrics/concordance.hpp"
#include "core/metrics/discrimination.hpp"

namespace survsvm {
namespace {

/// From about -1 to 1.
double pattern_height(Pattern pattern, double a, double b) {
  switch (pattern) {
    case Pattern::line:
      return -a / kToyReach;
    case Pattern::wave:
      return -0.85 * std::sin(2.2 * a);
    case Pattern::valley:
      return 1 - 2 * std::exp(-a * a);
    case Pattern::slope:
      return -std::tanh((a + b) / 2);
    case Pattern::ring:
      return 1 - 2 * std::exp(-(a * a + b * b) / 3.5);
    case Pattern::chequer:
      return -std::tanh(a * b);
  }
  return 0;
}

/// Noise that would carry a time out of the picture is folded back into it.
double folded_time(double time) {
  constexpr double kMargin = 0.2;
  const double span = kToyEnd - 2 * kMargin;
  return kMargin + std::abs(std::remainder(time - kMargin, 2 * span));
}

/// The number that exactly this share of `values` falls below.
double cut_for_share(Vector values, double share) {
  const auto below = static_cast<Index>(std::lround(share * static_cast<double>(values.size())));
  if (below == 0) return 0;
  std::sort(values.begin(), values.end());
  return values[std::min(below, values.size() - 1)];
}

}  // namespace

Vector toy_pattern(Pattern pattern, const Matrix& x) {
  Vector time(x.rows());
  for (Index row = 0; row < x.rows(); ++row) {
    time[row] = kToyEnd / 2 + 7.5 * pattern_height(pattern, x(row, 0), x(row, x.cols() - 1));
  }
  return time;
}

ToyCohort toy_cohort(const Toy& toy, Random& random) {
  const auto within = [](double value, double least, double most) { return value >= least && value <= most; };
  const bool valid = within(toy.rows, 1, 10'000) && within(toy.noise, 0, kToyEnd) &&
                     within(toy.censoring, 0, 1) && within(toy.left_censoring, 0, 1);
  if (!valid) {
    throw Error("bad_parameter",
                "A teaching cohort has 1 to 10,000 rows, noise of 0 to 24 and shares of 0 to 1.");
  }
  Matrix x(toy.rows, toy.pattern < Pattern::slope ? 1 : 2);
  Vector noise(toy.rows);
  Vector dropout(toy.rows);
  Vector first_visit(toy.rows);
  // Late dropouts are the telling ones on a time axis, but would leave a classifier few event-free rows.
  const double dropout_shape = x.cols() == 1 ? 2 : 1;
  // Steps of the golden ratio, or of its counterpart in the plane, spread any number of rows evenly.
  const Vector steps = x.cols() == 1 ? Vector{{1 / std::numbers::phi}} : Vector{{0.754877666, 0.569840291}};
  Vector start(x.cols());
  for (double& value : start) value = random.uniform();
  for (int row = 0; row < toy.rows; ++row) {
    for (Index j = 0; j < x.cols(); ++j) {
      const double share = std::fmod(start[j] + row * steps[j] + 0.06 * random.uniform(), 1);
      x(row, j) = 0.95 * kToyReach * (2 * share - 1);
    }
    noise[row] = random.normal();
    dropout[row] = std::pow(-std::log(random.uniform()), 1 / dropout_shape);
    first_visit[row] = kToyEnd * random.uniform();
  }
  const Vector time = (toy_pattern(toy.pattern, x) + toy.noise * noise).unaryExpr(&folded_time);

  // Dropping out follows a Weibull law that is blind to the event, at the pace that censors the wanted share.
  const Vector relative = dropout.cwiseQuotient(time);
  const double pace = cut_for_share(relative, toy.censoring);
  auto still_to_miss = std::lround(toy.left_censoring * toy.rows);
  Vector lower = time;
  Vector upper = time;
  for (int row = 0; row < toy.rows; ++row) {
    if (relative[row] < pace) {
      lower[row] = dropout[row] / pace;
      upper[row] = kInfinity;
    } else if (still_to_miss > 0 && first_visit[row] > time[row]) {
      lower[row] = -kInfinity;
      upper[row] = first_visit[row];
      --still_to_miss;
    }
  }
  return {x, Outcome::from_bounds(lower, upper), time};
}

ToyScores toy_scores(const Outcome& outcome, const Prediction& prediction, std::optional<double> horizon) {
  ToyScores scores;
  if (const auto ordered = concordance(outcome, prediction.risk)) scores.concordance = ordered->estimate;
  if (horizon) {
    if (const auto metrics = horizon_metrics(known_status(outcome, *horizon), prediction.risk, 0)) {
      scores.auc = metrics->auc.estimate;
      scores.accuracy = metrics->accuracy.estimate;
    }
  }
  if (prediction.time) {
    const Vector miss = *prediction.time - prediction.time->cwiseMax(outcome.lower).cwiseMin(outcome.upper);
    scores.error = miss.cwiseAbs().mean();
    scores.bias = miss.mean();
  }
  return scores;
}

}  // namespace survsvm
