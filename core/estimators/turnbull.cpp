// Mass can lie only on the innermost intervals, where a lower bound is directly followed by an upper one.
// Each row covers a run of these, so its probability is a difference of two values of the distribution
// function, and an iteration is O(n). Self-consistency steps, which settle exact times quickly, alternate
// with iterative convex minorant steps, which settle wide intervals quickly (Wellner and Zhan 1997).
#include "core/estimators/turnbull.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "core/base/order.hpp"
#include "core/estimators/risk_table.hpp"

namespace survsvm {
namespace {

/// `count` rows whose probability is cdf[end] - cdf[begin].
struct Run {
  int begin = 0;
  int end = 0;
  double count = 0;
};

struct Innermost {
  std::vector<double> right_ends;
  std::vector<Run> runs;
};

Innermost innermost_intervals(const Outcome& outcome) {
  // The sort is stable, so at one time exact rows open first, then rows close, then the other rows open.
  const Index n = outcome.size();
  const auto exact = outcome.lower.array() == outcome.upper.array();
  Vector bounds(3 * n);
  bounds << exact.select(outcome.lower, kInfinity), outcome.upper, exact.select(kInfinity, outcome.lower);
  Innermost result;
  std::vector<Run> runs(n);
  Vector keys(n);
  bool open = false;
  for (const int bound : ascending_order(bounds)) {
    const bool closes = bound / n == 1;
    if (!closes && bounds[bound] == kInfinity) continue;
    if (closes && open) result.right_ends.push_back(bounds[bound]);
    open = !closes;
    Run& run = runs[bound % n];
    (closes ? run.end : run.begin) = static_cast<int>(result.right_ends.size());
    if (closes) keys[bound % n] = run.begin * (static_cast<double>(n) + 1) + run.end;
  }
  for (const int row : ascending_order(keys)) {
    const Run& run = runs[row];
    if (result.runs.empty() || result.runs.back().begin != run.begin || result.runs.back().end != run.end) {
      result.runs.push_back(run);
    }
    ++result.runs.back().count;
  }
  return result;
}

/// The gain in log likelihood from one distribution function to another.
double likelihood_gain(const std::vector<Run>& runs, const Vector& from, const Vector& to) {
  double gain = 0;
  for (const Run& run : runs) {
    const double ratio = (to[run.end] - to[run.begin]) / (from[run.end] - from[run.begin]);
    if (!(ratio > 0)) return -kInfinity;
    gain += run.count * std::log(ratio);
  }
  return gain;
}

/// The gradient of the log likelihood in the distribution function, and minus its Hessian's diagonal.
void cdf_derivatives(const std::vector<Run>& runs, const Vector& cdf, Vector& gradient, Vector& curvature) {
  gradient.setZero(cdf.size());
  curvature.setZero(cdf.size());
  for (const Run& run : runs) {
    const double inverse = 1 / (cdf[run.end] - cdf[run.begin]);
    const double pull = run.count * inverse;
    gradient[run.end] += pull;
    gradient[run.begin] -= pull;
    curvature[run.end] += pull * inverse;
    curvature[run.begin] += pull * inverse;
  }
}

/// The nearest rising sequence in [0, 1] to a diagonal Newton step, by pooling adjacent violators.
Vector convex_minorant_step(const Vector& cdf, const Vector& gradient, const Vector& curvature) {
  struct Pool {
    double value;
    double weight;
    Index first;
  };
  std::vector<Pool> pools;
  for (Index j = 1; j + 1 < cdf.size(); ++j) {
    Pool pool{cdf[j] + gradient[j] / curvature[j], curvature[j], j};
    for (; !pools.empty() && pools.back().value >= pool.value; pools.pop_back()) {
      const Pool& before = pools.back();
      const double weight = before.weight + pool.weight;
      pool = {(before.value * before.weight + pool.value * pool.weight) / weight, weight, before.first};
    }
    pools.push_back(pool);
  }
  Vector result = cdf;
  for (Index end = cdf.size() - 1; !pools.empty(); end = pools.back().first, pools.pop_back()) {
    const Pool& pool = pools.back();
    result.segment(pool.first, end - pool.first).setConstant(std::clamp(pool.value, 0.0, 1.0));
  }
  return result;
}

}  // namespace

Turnbull turnbull(const Outcome& outcome) {
  constexpr int kMaxIterations = 2000;
  const auto [right_ends, runs] = innermost_intervals(outcome);
  const auto intervals = std::ssize(right_ends);
  const auto rows = static_cast<double>(outcome.size());
  Vector cdf = Vector::LinSpaced(intervals + 1, 0, 1);
  Vector gradient;
  Vector curvature;
  SolverSummary summary;
  for (;; ++summary.iterations) {
    // The derivative in one interval's mass is a sum of the gradient. None exceeds `rows` at the maximum, and
    // by concavity the largest excess bounds the gain that is left.
    cdf_derivatives(runs, cdf, gradient, curvature);
    Vector next = Vector::Zero(cdf.size());
    double derivative = 0;
    summary.gap = 0;
    for (Index j = 0; j < intervals; ++j) {
      derivative -= gradient[j];
      summary.gap = std::max(summary.gap, derivative - rows);
      next[j + 1] = next[j] + (cdf[j + 1] - cdf[j]) * derivative;
    }
    summary.converged = summary.gap <= 1e-7 * rows;
    if (summary.converged || summary.iterations == kMaxIterations) break;
    cdf = next / next[intervals];

    cdf_derivatives(runs, cdf, gradient, curvature);
    next = convex_minorant_step(cdf, gradient, curvature);
    for (int halvings = 0; halvings < 8; ++halvings, next = (next + cdf) / 2) {
      if (likelihood_gain(runs, cdf, next) < -1e-15 * rows) continue;
      cdf = next;
      break;
    }
  }
  for (const Run& run : runs) summary.objective -= run.count * std::log(cdf[run.end] - cdf[run.begin]);

  const double end = outcome.end_of_follow_up();
  Turnbull curve{Vector(intervals + 1), Vector(intervals + 1), summary};
  Index steps = 0;
  for (Index j = 0; j < intervals; ++j) {
    if (right_ends[j] == kInfinity || cdf[j + 1] == cdf[j]) continue;
    curve.time[steps] = right_ends[j];
    curve.survival[steps++] = 1 - cdf[j + 1];
  }
  if (steps == 0 || curve.time[steps - 1] < end) {
    curve.time[steps] = end;
    curve.survival[steps] = steps == 0 ? 1 : curve.survival[steps - 1];
    ++steps;
  }
  curve.time.conservativeResize(steps);
  curve.survival.conservativeResize(steps);
  return curve;
}

}  // namespace survsvm
