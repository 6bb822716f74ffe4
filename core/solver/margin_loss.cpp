#include "core/solver/margin_loss.hpp"

#include <cmath>

#include "core/solver/limits.hpp"

namespace survsvm {
namespace {

/// Positive below the band, negative above it.
double signed_violation(const Term& term, double u) { return std::clamp(u, term.lower, term.upper) - u; }

}  // namespace

// The net push falls with the intercept and is piecewise linear: Newton's method, kept inside a bracket.
void MarginLoss::settle_intercept(const Vector& values) {
  double low = kInfinity;
  double high = -kInfinity;
  for (const Term& term : constraints_.terms) {
    for (const double bound : {term.lower, term.upper}) {
      if (!std::isfinite(bound)) continue;
      low = std::min(low, bound - values[term.u.plus]);
      high = std::max(high, bound - values[term.u.plus]);
    }
  }
  if (!(low <= high)) return;
  intercept_ = std::clamp(intercept_, low, high);
  for (int tries = 0; tries < 100; ++tries) {
    double push = 0;
    double size = 0;
    double slope = 0;
    for (const Term& term : constraints_.terms) {
      const double violation = signed_violation(term, values[term.u.plus] + intercept_);
      const double capped = std::clamp(violation, -width_, width_);
      push += term.cost * capped;
      size += term.cost * std::abs(capped);
      slope += violation != 0 && capped == violation ? term.cost : 0;
    }
    if (std::abs(push) <= 1e-14 * size) return;
    (push > 0 ? low : high) = intercept_;
    double next = intercept_ + push / slope;
    if (next == intercept_) return;
    if (!(next > low && next < high)) next = low + (high - low) / 2;
    if (next == intercept_) return;
    intercept_ = next;
  }
}

double MarginLoss::add_terms(const Vector& values, Vector& gradient) {
  if (constraints_.intercept_atoms > 0) settle_intercept(values);
  term_curvature_.setZero(values.size());
  double loss = 0;
  for (const Term& term : constraints_.terms) {
    const double violation = signed_violation(term, values[term.u.plus] + intercept_);
    const double capped = std::clamp(violation, -width_, width_);
    const double push = term.cost * stiffness() * capped;
    gradient[term.u.plus] -= push;
    loss += push * (violation - capped / 2);
    push_work_ += push * violation;
    if (capped == violation && (violation != 0 || term.lower == term.upper)) {
      term_curvature_[term.u.plus] += term.cost * stiffness();
    }
  }
  return loss;
}

// Over the pairs whose violation v exceeds a threshold h, let r = v - h and m = margin - h. The gradient of
// sum cost r^2 / 2 in the scores s is g = laplacian(s) + m balance. Since r = m + s_i - s_j, we also have
// sum cost r = m (sum of costs) + balance.s  and  sum cost r^2 = m (sum cost r) + g.s.
double MarginLoss::add_pairs(const Pairs& pairs, const Vector& values, Vector& gradient) {
  const RankedPairs& ranked = ranked_.emplace(pairs, values);
  const Vector& scores = ranked.scores();
  pair_curvature_.setZero(values.size());
  double loss = 0;
  for (const double threshold : {0.0, width_}) {
    if (threshold == kInfinity) break;
    const double factor = threshold == 0 ? stiffness() : -stiffness();
    const double margin = pairs.margin - threshold;
    const auto [degree, balance, laplacian] = ranked.sums(threshold, scores);
    const Vector pull = laplacian + margin * balance;
    const double excess = margin * degree.sum() / 2 + balance.dot(scores);
    const double squares = margin * excess + pull.dot(scores);
    gradient += factor * pairs.direction * pull;
    pair_curvature_ += factor * degree;
    loss += factor * squares / 2;
    push_work_ += factor * (squares + threshold * excess);
    if (threshold == 0) pair_hinge_ = excess;
  }
  return loss;
}

double MarginLoss::evaluate(const Vector& values, Vector& gradient) {
  gradient.setZero(values.size());
  push_work_ = 0;
  const double loss = add_terms(values, gradient);
  return constraints_.pairs ? loss + add_pairs(*constraints_.pairs, values, gradient) : loss;
}

Vector MarginLoss::hessian_times(const Vector& direction) const {
  const double total = term_curvature_.sum();
  const double absorbed =
      constraints_.intercept_atoms > 0 && total > 0 ? term_curvature_.dot(direction) / total : 0;
  Vector result = term_curvature_.array() * (direction.array() - absorbed);
  if (ranked_) {
    const Vector centred = direction.array() - direction.mean();
    result += stiffness() * ranked_->sums(0, centred).laplacian;
    if (!squared()) result -= stiffness() * ranked_->sums(width_, centred).laplacian;
  }
  return result;
}

// Where few pairs are curved they are listed. Where many are, each atom has many partners, and their Hessian
// is close to its diagonal with a free shift.
Curvature MarginLoss::curvature() const {
  Curvature result{{}, constraints_.intercept_atoms > 0 || constraints_.terms.empty()};
  Vector diagonal = term_curvature_;
  if (ranked_ && constraints_.pairs) {
    const double curved_pairs = pair_curvature_.sum() / (2 * stiffness() * constraints_.pairs->costs.mean());
    if (diagonal.size() <= kMostNewtonAtoms && curved_pairs <= 8.0 * diagonal.size()) {
      result.edges = ranked_->edges(width_, stiffness());
    } else {
      diagonal += pair_curvature_;
    }
  }
  for (int atom = 0; atom < diagonal.size(); ++atom) {
    if (diagonal[atom] > 0) result.edges.push_back({{atom}, diagonal[atom]});
  }
  return result;
}

}  // namespace survsvm
