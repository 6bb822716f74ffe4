#include "core/estimators/partial_likelihood.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

#include "core/base/linear_algebra.hpp"
#include "core/base/order.hpp"
#include "core/base/vectors.hpp"

namespace survsvm {
namespace {

/// Adds sign v v' to a sum for each v, in blocks that stay in the cache.
class OuterProducts {
 public:
  OuterProducts(Matrix& sum, double sign) : sum_(sum), sign_(sign), block_(sum.rows(), 256) {}

  /// Where to write the next v.
  Matrix::ColXpr next() {
    if (used_ == block_.cols()) flush();
    return block_.col(used_++);
  }

  void flush() {
    add_row_products(block_.leftCols(used_), sign_, sum_);
    used_ = 0;
  }

 private:
  Matrix& sum_;
  double sign_;
  Matrix block_;
  Index used_ = 0;
};

}  // namespace

PartialLikelihood::PartialLikelihood(const Outcome& outcome, Ties ties)
    : ties_(ties), is_event_((outcome.lower.array() == outcome.upper.array()).cast<double>()) {
  outcome.require_right_censored("The Cox model");
  const Vector& time = outcome.lower;
  const Rows sorted =
      std::is_sorted(time.begin(), time.end()) ? all_rows(time.size()) : ascending_order(time);
  order_.reserve(sorted.size());
  steps_.reserve(outcome.event_count());
  for (std::size_t first = 0, last = 0; first < sorted.size(); first = last) {
    const auto begin = static_cast<int>(order_.size());
    for (; last < sorted.size() && time[sorted[last]] == time[sorted[first]]; ++last) {
      if (outcome.event(sorted[last])) order_.push_back(sorted[last]);
    }
    if (order_.size() > begin)
      steps_.push_back({.begin = begin, .events_end = static_cast<int>(order_.size())});
    if (steps_.empty()) continue;
    for (std::size_t tied = first; tied < last; ++tied) {
      if (!outcome.event(sorted[tied])) order_.push_back(sorted[tied]);
    }
    steps_.back().end = static_cast<int>(order_.size());
  }
  times_.resize(std::ssize(steps_));
  for (Index s = 0; s < times_.size(); ++s) times_[s] = time[order_[steps_[s].begin]];
  weights_.resize(std::ssize(order_));
}

double PartialLikelihood::evaluate(const Vector& f, Vector& gradient) {
  double objective = 0;
  double shift = -kInfinity;
  for (Step& step : std::views::reverse(steps_)) {
    const double later_shift = shift;
    for (int k = step.begin; k < step.end; ++k) shift = std::max(shift, f[order_[k]]);
    for (int k = step.begin; k < step.end; ++k) {
      weights_[k] = f[order_[k]] - shift;
      objective -= is_event_[order_[k]] * weights_[k];
    }
    step.shift = shift;
    step.carry = later_shift == shift ? 1 : std::exp(later_shift - shift);
  }
  weights_ = weights_.array().exp();

  double at_risk = 0;
  // Denominators are multiplied until the product nears the ends of the range, which saves most logarithms.
  double product = 1;
  for (Step& step : std::views::reverse(steps_)) {
    double tied = 0;
    for (int k = step.begin; k < step.events_end; ++k) tied += weights_[k];
    at_risk = at_risk * step.carry + tied;
    for (int k = step.events_end; k < step.end; ++k) at_risk += weights_[k];
    const int events = step.events_end - step.begin;
    step.hazard = step.tied_hazard = step.curvature = step.cross_curvature = step.tied_curvature = 0;
    for (int r = 0; r < events; ++r) {
      const double share = ties_ == Ties::efron && r > 0 ? static_cast<double>(r) / events : 0;
      const double denominator = at_risk - share * tied;
      const double inverse = 1 / denominator;
      step.hazard += inverse;
      step.tied_hazard += share * inverse;
      step.curvature += inverse * inverse;
      step.cross_curvature += share * inverse * inverse;
      step.tied_curvature += share * share * inverse * inverse;
      product *= denominator;
      if (product > 1e280 || product < 1e-280) {
        objective += std::log(product);
        product = 1;
      }
    }
  }
  expected_ = expected_with(Vector::Ones(times_.size()));
  gradient = expected_ - is_event_;
  return objective + std::log(product);
}

Vector PartialLikelihood::expected_with(const Vector& emphasis) const {
  Vector expected = Vector::Zero(is_event_.size());
  double hazard = 0;
  for (Index s = 0; s < times_.size(); ++s) {
    const Step& step = steps_[s];
    hazard += emphasis[s] * step.hazard;
    const double relief = emphasis[s] * step.tied_hazard;
    for (int k = step.begin; k < step.end; ++k) {
      expected[order_[k]] = weights_[k] * (hazard - is_event_[order_[k]] * relief);
    }
    hazard *= step.carry;
  }
  return expected;
}

Vector PartialLikelihood::gradient(const Vector& emphasis) const {
  Vector result = expected_with(emphasis);
  for (Index s = 0; s < times_.size(); ++s) {
    for (int k = steps_[s].begin; k < steps_[s].events_end; ++k) result[order_[k]] -= emphasis[s];
  }
  return result;
}

// H = diag(expected) - sum of a a' / denominator^2, where a is exp(f) on the rows at risk, less its share on
// the tied events. One pass backwards finds each a'v, and one forwards spreads them over the rows.
Vector PartialLikelihood::hessian_times(const Vector& v) const {
  Vector for_all(times_.size());
  Vector for_events(times_.size());
  double at_risk = 0;
  for (Index s = times_.size() - 1; s >= 0; --s) {
    const Step& step = steps_[s];
    double tied = 0;
    for (int k = step.begin; k < step.events_end; ++k) tied += weights_[k] * v[order_[k]];
    at_risk = at_risk * step.carry + tied;
    for (int k = step.events_end; k < step.end; ++k) at_risk += weights_[k] * v[order_[k]];
    for_all[s] = step.curvature * at_risk - step.cross_curvature * tied;
    for_events[s] = step.cross_curvature * at_risk - step.tied_curvature * tied;
  }
  Vector result = expected_.cwiseProduct(v);
  double sum = 0;
  for (Index s = 0; s < times_.size(); ++s) {
    const Step& step = steps_[s];
    sum += for_all[s];
    for (int k = step.begin; k < step.end; ++k) {
      result[order_[k]] -= weights_[k] * (sum - is_event_[order_[k]] * for_events[s]);
    }
    sum *= step.carry;
  }
  return result;
}

// With R and T now the weighted sums of x, a time subtracts c0 RR' - c1 (RT' + TR') + c2 TT'. Completing the
// square makes that two outer products, however many events are tied.
Matrix PartialLikelihood::information(const Matrix& patients, const Vector& emphasis) const {
  const Index columns = patients.rows();
  const Vector root_expected = expected_with(emphasis).cwiseSqrt();
  Matrix sum = Matrix::Zero(columns, columns);
  OuterProducts added(sum, 1);
  OuterProducts subtracted(sum, -1);
  Vector at_risk = Vector::Zero(columns);
  Vector tied(columns);
  for (Index s = times_.size() - 1; s >= 0; --s) {
    const Step& step = steps_[s];
    if (step.carry != 1) at_risk *= step.carry;
    for (int k = step.begin; k < step.end; ++k) {
      added.next() = root_expected[order_[k]] * patients.col(order_[k]);
      at_risk += weights_[k] * patients.col(order_[k]);
    }
    const double root = std::sqrt(emphasis[s] * step.curvature);
    if (step.tied_curvature == 0) {
      subtracted.next() = root * at_risk;
      continue;
    }
    tied.setZero();
    for (int k = step.begin; k < step.events_end; ++k) tied += weights_[k] * patients.col(order_[k]);
    const double ratio = step.cross_curvature / step.curvature;
    subtracted.next() = root * (at_risk - ratio * tied);
    subtracted.next() = std::sqrt(emphasis[s] * (step.tied_curvature - ratio * step.cross_curvature)) * tied;
  }
  added.flush();
  subtracted.flush();
  return sum;
}

Vector PartialLikelihood::baseline_hazard() const {
  Vector cumulative(times_.size());
  double hazard = 0;
  for (Index s = 0; s < times_.size(); ++s) {
    hazard += steps_[s].hazard;
    cumulative[s] = hazard * std::exp(-steps_[s].shift);
    hazard *= steps_[s].carry;
  }
  return cumulative;
}

}  // namespace survsvm
