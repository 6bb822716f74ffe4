#include "core/solver/augmented_lagrangian.hpp"

#include <cmath>
#include <utility>

#include "core/base/linear_algebra.hpp"
#include "core/kernel/gram_space.hpp"
#include "core/solver/certificate.hpp"
#include "core/solver/limits.hpp"
#include "core/solver/line_search.hpp"
#include "core/solver/newton_system.hpp"

namespace survsvm {
namespace {

class AugmentedLagrangian {
 public:
  AugmentedLagrangian(const Space& space, const HingeProblem& problem, const Solution& start,
                      const SumOfSpaces& sum)
      : space_(space),
        sum_(sum),
        problem_(problem),
        count_(std::ssize(problem.terms)),
        scale_(margin_scale(problem.terms)),
        lower_(count_),
        upper_(count_),
        cost_(count_) {
    for (Index k = 0; k < count_; ++k) {
      lower_[k] = problem.terms[k].lower;
      upper_[k] = problem.terms[k].upper;
      cost_[k] = problem.terms[k].cost;
    }
    // The first penalty rounds each hinge off over about one margin, unless that would make the first Newton
    // problem a hard-margin one. The last leaves the Newton system a few accurate digits.
    const double cost = problem.linear.size() > 0 ? problem.linear.lpNorm<Eigen::Infinity>() : cost_.mean();
    double reach = 1;
    most_penalty_ = 1e9 * std::max(cost / scale_, 1.0);
    if (const auto* gram = dynamic_cast<const GramSpace*>(sum.main == nullptr ? &space : sum.main)) {
      gram->matrix();
      reach = std::max(gram->diagonal().mean(), 1e-100);
      most_penalty_ = 1e10 / reach;
    }
    penalty_ = std::min(cost / scale_, 100 / reach);

    const bool warm = start.w.size() == space.dimension() && start.multipliers.size() == count_;
    w_ = warm ? start.w : Vector::Zero(space.dimension());
    a_ = start.multipliers.size() == count_ ? start.multipliers : Vector::Zero(count_);
    if (warm) penalty_ = std::min(4 * penalty_, most_penalty_);
    values_ = warm ? space.values(w_) : Vector::Zero(space.atoms());
    intercepts_ = record_primal(a_).intercepts;
    u_ = contrasts(values_, intercepts_);
  }

  Solution solve(double tolerance) {
    constexpr int kMostSteps = 1000;
    const double aim = gap_to_aim_for(tolerance);
    double work = 0;
    int steps = 0;
    int steps_at_penalty = 0;
    int idle_rounds = 0;
    double best_gap = gap();
    bool settled = false;
    while (gap() > aim && steps < kMostSteps && work < kMostWork) {
      linearise();
      // The gap is the sum of a mismatch between each u and z, which a larger penalty removes, and of half
      // the squared gradient, which Newton steps remove.
      const double objective = 0.5 * space_.inner(w_, w_, values_) + loss_;
      const bool matched = mismatch_ <= 0.5 * aim * objective;
      if (matched || (settled && mismatch_ <= 100 * tolerance * objective) || steps_at_penalty >= 50) {
        certify();
        idle_rounds = gap() < 0.5 * best_gap ? 0 : idle_rounds + std::max(1, steps_at_penalty / 5);
        best_gap = std::min(best_gap, gap());
        if (gap() <= aim || idle_rounds > (gap() <= tolerance ? 2 : 40)) break;
      }
      work += NewtonSystem::work(sum_.main == nullptr ? space_ : *sum_.main, std::ssize(curved_)) +
              3 * space_.product_work() + 30.0 * count_;
      if ((settled && !matched) || steps_at_penalty >= 50) {
        settled = next_round(steps_at_penalty <= 1 ? 8 : (steps_at_penalty <= 3 ? 4 : 2));
        steps_at_penalty = 0;
      } else {
        settled = newton_step(z_);
      }
      ++steps;
      ++steps_at_penalty;
    }
    if (gap() > aim) {
      linearise();
      certify();
    }
    best_.summary = {gap() <= tolerance, best_.summary.objective, gap(), steps};
    return std::move(best_);
  }

 private:
  [[nodiscard]] double gap() const { return relative_gap(best_.summary.objective, dual_); }

  [[nodiscard]] Vector contrasts(const Vector& values, const Vector& intercepts) const {
    const Vector scores = values + times(problem_.offsets, intercepts);
    Vector result(count_);
    for (Index k = 0; k < count_; ++k) result[k] = problem_.terms[k].u.of(scores);
    return result;
  }

  /// z at these values of u, for all terms or some.
  [[nodiscard]] auto pushes(const auto& a, const auto& lower, const auto& upper, const auto& cost,
                            const auto& u) const {
    return (a + penalty_ * (lower - u)).max(0.0).min(cost) + (a + penalty_ * (upper - u)).min(0.0).max(-cost);
  }

  void linearise() {
    const auto u = u_.array();
    z_ = pushes(a_.array(), lower_, upper_, cost_, u);
    loss_ = (cost_ * (lower_ - u).max(u - upper_).max(0.0)).sum();
    // Infinite bounds meet only pushes of zero; the limits keep that product a number.
    mismatch_ = loss_ - (z_.array().max(0.0) * (lower_ - u).max(-1e300) +
                         z_.array().min(0.0) * (upper_ - u).min(1e300))
                            .sum();
    if (problem_.linear.size() > 0)
      loss_ += problem_.linear.dot(values_ + times(problem_.offsets, intercepts_));
    curved_.clear();
    for (int k = 0; k < count_; ++k) {
      const double size = std::abs(z_[k]);
      if (size < cost_[k] && (size > 0 || lower_[k] == upper_[k])) curved_.push_back(k);
    }
  }

  /// Where a sample of the curved terms is far cheaper and still far outnumbers the features, it stands in
  /// for them all, for as long as the steps that it gives are good.
  [[nodiscard]] std::vector<Edge> curved_edges() const {
    const auto dimension = static_cast<double>(space_.dimension());
    const double enough = std::max(12 * dimension, 1e9 / (dimension * dimension));
    const auto stride =
        sampling_helps_ ? static_cast<std::size_t>(std::max(curved_.size() / enough, 1.0)) : 1;
    std::vector<Edge> edges;
    for (std::size_t k = 0; k < curved_.size(); k += stride)
      edges.push_back({problem_.terms[curved_[k]].u, penalty_ * stride});
    return edges;
  }

  /// Moves the multipliers, raises the penalty and takes one step. The violations that moved them are still
  /// there, so the new z overshoots its bounds and misjudges which terms are curved. This step therefore
  /// keeps the old ones.
  bool next_round(double growth) {
    const double penalty = std::min(penalty_ * growth, most_penalty_);
    Vector continued = z_;
    continued(curved_) += penalty / penalty_ * (z_ - a_)(curved_);
    a_ = z_;
    penalty_ = penalty;
    z_ = pushes(a_.array(), lower_, upper_, cost_, u_.array());
    return newton_step(continued);
  }

  /// A step to the minimum of the quadratic in which the terms push with `modelled` and those in `curved_`
  /// are curved, as far as it helps. Returns whether the rounded problem is now solved well enough to move
  /// the multipliers.
  bool newton_step(const Vector& modelled) {
    const std::vector<Edge> edges = curved_edges();
    const Vector coefficients = atom_coefficients(problem_, modelled);
    const Vector gradient = w_ - space_.represent(coefficients);
    const Vector intercept_gradient = -transposed_times(problem_.offsets, coefficients);
    // An intercept may have little or no curvature, so damping keeps its step within reach.
    const Matrix own = Matrix::Identity(intercepts_.size(), intercepts_.size()) * intercept_gradient.norm() /
                       intercept_reach_;
    const auto system =
        sum_.factor ? sum_.factor(edges, own) : NewtonSystem::factor(space_, edges, problem_.offsets, own);
    const auto [back, intercepts_back] = system->solve(gradient, intercept_gradient);
    const Vector values_back = space_.values(back);
    const Vector u_back = contrasts(values_back, intercepts_back);
    const double decrement = space_.inner(gradient, back, values_back) +
                             intercept_gradient.dot(intercepts_back) + (modelled - z_).dot(u_back);
    if (!(decrement > 0)) return modelled == z_;

    // Along the step the slope is straight, but for the terms whose z meets or leaves a bound.
    const Vector z_end = pushes(a_.array(), lower_, upper_, cost_, u_.array() - u_back.array());
    double curvature = space_.inner(back, back, values_back);
    Rows bending;
    for (int k = 0; k < count_; ++k) {
      const double change = z_end[k] - z_[k];
      if (change == 0) continue;
      if (std::abs(change) >= 0.999999 * penalty_ * std::abs(u_back[k])) {
        curvature += change * u_back[k];
      } else {
        bending.push_back(k);
      }
    }
    const Eigen::ArrayXd a = a_(bending);
    const Eigen::ArrayXd lower = lower_(bending) - u_(bending).array();
    const Eigen::ArrayXd upper = upper_(bending) - u_(bending).array();
    const Eigen::ArrayXd cost = cost_(bending);
    const Eigen::ArrayXd z = z_(bending);
    const Eigen::ArrayXd back_by = u_back(bending);
    double end_slope = 0;
    const double step = line_search(-decrement, [&](double t) {
      end_slope =
          t * curvature - decrement + ((pushes(a, lower, upper, cost, -t * back_by) - z) * back_by).sum();
      return Probe{end_slope, std::abs(end_slope) <= (t == 1 ? 1e-4 : 1e-2) * decrement};
    });
    w_ -= step * back;
    values_ -= step * values_back;
    intercepts_ -= step * intercepts_back;
    u_ -= step * u_back;
    if (edges.size() < curved_.size() && step < 0.1) sampling_helps_ = false;
    intercept_reach_ = 10 * std::max(scale_, step * intercepts_back.norm());
    // What a further step could gain is small beside the distance that the multipliers are about to move.
    const double move = (z_ + step * (z_end - z_) - a_).squaredNorm() / penalty_;
    // The gradient left over is that of the terms which the quadratic got wrong.
    Vector expected = modelled;
    expected(curved_) += penalty_ * u_back(curved_);
    const double wrong = (z_end - expected).squaredNorm() / penalty_;
    return decrement <= 0.1 * move || (step > 0.9 && wrong <= 0.1 * move);
  }

  PrimalPoint record_primal(const Vector& multipliers) {
    PrimalPoint point = primal_point(problem_, values_, std::abs(space_.inner(w_, w_, values_)), multipliers);
    if (best_.w.size() == 0 || point.objective < best_.summary.objective) {
      best_ = {point.stretch * w_,
               point.stretch * values_,
               point.intercepts,
               multipliers,
               {false, point.objective}};
    }
    return point;
  }

  void certify() {
    values_ = space_.values(w_);
    record_primal(z_);
    if (const auto multipliers = balanced(problem_, z_)) {
      const double squared_norm =
          space_.squared_norm_bound(space_.represent(atom_coefficients(problem_, *multipliers)));
      dual_ = std::max(dual_, dual_objective(problem_, *multipliers, squared_norm));
    }
  }

  const Space& space_;
  const SumOfSpaces& sum_;
  const HingeProblem& problem_;
  Index count_;
  double scale_;
  Eigen::ArrayXd lower_, upper_, cost_;
  double penalty_ = 0;
  double most_penalty_ = 0;
  bool sampling_helps_ = true;
  double intercept_reach_ = 10 * scale_;
  Vector w_, values_, intercepts_, u_, a_, z_;
  Rows curved_;
  double loss_ = 0;
  double mismatch_ = 0;
  Solution best_;
  double dual_ = 0;
};

}  // namespace

Solution solve_by_augmented_lagrangian(const Space& space, const HingeProblem& problem, double tolerance,
                                       const Solution& start, const SumOfSpaces& sum) {
  return AugmentedLagrangian(space, problem, start, sum).solve(tolerance);
}

}  // namespace survsvm
