#include "core/solver/newton.hpp"

#include <cmath>
#include <memory>
#include <utility>

#include "core/kernel/gram_space.hpp"
#include "core/solver/limits.hpp"
#include "core/solver/line_search.hpp"

namespace survsvm {
namespace {

/// Solves Newton systems for one loss, keeping a preconditioner from step to step.
class ConjugateGradients {
 public:
  ConjugateGradients(const Space& space, const SmoothLoss& loss)
      : space_(space),
        loss_(loss),
        iteration_work_(2 * space.product_work() + 50.0 * space.atoms()),
        factor_work_(NewtonSystem::work(space, space.atoms())) {}

  struct Direction {
    Vector w;
    Vector values;
  };

  /// The inverse Hessian times `residual`, until its squared size has shrunk by `reduction`.
  Direction solve(Vector residual, double reduction) {
    if (since_factor_ + 2 * iteration_work_ >= factor_work_) refactor();
    const double most_iterations = std::max(preconditioner_ ? 40.0 : 3.0, factor_work_ / iteration_work_);
    const bool needs_values = dynamic_cast<const GramSpace*>(&space_) != nullptr;
    Direction result{Vector::Zero(space_.dimension()), Vector::Zero(space_.atoms())};
    Direction along = result;
    double first_size = 0;
    double last_size = kInfinity;
    for (int iteration = 0; iteration < most_iterations; ++iteration) {
      const Vector scaled = preconditioner_ ? preconditioner_->solve(residual, no_push_).w : residual;
      Vector scaled_values = needs_values ? space_.values(scaled) : Vector();
      const double size = space_.inner(residual, scaled, scaled_values);
      if (iteration == 0) first_size = size;
      if (!(size > reduction * first_size)) break;
      if (!needs_values) scaled_values = space_.values(scaled);
      along.w = scaled + size / last_size * along.w;
      along.values = scaled_values + size / last_size * along.values;
      last_size = size;
      const Vector bent = loss_.hessian_times(along.values);
      const double step = size / (space_.inner(along.w, along.w, along.values) + bent.dot(along.values));
      if (!(step > 0 && step < kInfinity)) break;
      result.w += step * along.w;
      result.values += step * along.values;
      residual -= step * (along.w + space_.represent(bent));
      since_factor_ += iteration_work_;
      work_ += iteration_work_;
    }
    return result;
  }

  /// False if the preconditioner is already that of the current point.
  bool refactor_next() {
    const bool stale = !fresh_;
    since_factor_ = kInfinity;
    return stale;
  }
  void moved() {
    fresh_ = false;
    work_ += 2 * iteration_work_;
  }
  [[nodiscard]] double work() const { return work_; }

 private:
  void refactor() {
    auto [edges, shift_free] = loss_.curvature();
    work_ += NewtonSystem::work(space_, std::ssize(edges));
    no_push_ = Vector::Zero(shift_free ? 1 : 0);
    preconditioner_.reset();
    preconditioner_ = NewtonSystem::factor(space_, edges, Matrix::Ones(space_.atoms(), no_push_.size()),
                                           Matrix::Zero(no_push_.size(), no_push_.size()));
    since_factor_ = 0;
    fresh_ = true;
  }

  const Space& space_;
  const SmoothLoss& loss_;
  double iteration_work_;
  double factor_work_;
  double since_factor_ = 0;
  double work_ = 0;
  bool fresh_ = false;
  Vector no_push_;
  std::unique_ptr<NewtonSystem> preconditioner_;
};

}  // namespace

SmoothSolution minimise_smooth(const Space& space, SmoothLoss& loss, double relative, double absolute,
                               const Vector& start) {
  constexpr int kMostSteps = 500;
  if (const auto* gram = dynamic_cast<const GramSpace*>(&space)) gram->matrix();
  SmoothSolution at;
  const bool warm = start.size() == space.dimension();
  at.w = warm ? start : Vector::Zero(space.dimension());
  at.values = warm ? space.values(at.w) : Vector::Zero(space.atoms());
  double squared_norm = space.inner(at.w, at.w, at.values);
  at.objective = 0.5 * squared_norm + loss.evaluate(at.values, at.loss_gradient);

  ConjugateGradients newton(space, loss);
  double least_gap = kInfinity;
  for (int idle_steps = 0;; ++at.steps) {
    const Vector gradient = at.w + space.represent(at.loss_gradient);
    at.gap = 0.5 * space.squared_norm_bound(gradient);
    at.work = newton.work();
    const double wanted = absolute + relative * at.objective;
    if (at.gap < 0.5 * least_gap) idle_steps = 0;
    least_gap = std::min(least_gap, at.gap);
    if (!(at.gap > wanted) || idle_steps > 3 || at.steps == kMostSteps || at.work > kMostWork) return at;

    // Loose far from the optimum, where the quadratic model is poor, and never tighter than the goal needs.
    const double reduction =
        std::max(std::clamp(at.gap / std::abs(at.objective), 1e-6, 1e-2), 0.1 * wanted / at.gap);
    const auto [back, values_back] = newton.solve(gradient, reduction);
    const double decrement = space.inner(gradient, back, values_back);
    if (!(decrement > 0)) {
      if (!newton.refactor_next()) return at;
      continue;
    }
    const double along = space.inner(at.w, back, values_back);
    const double length = space.inner(back, back, values_back);
    const double before = at.objective;
    Vector values;
    const double step = line_search(-decrement, [&](double t) {
      values = at.values - t * values_back;
      at.objective =
          0.5 * (squared_norm + t * (t * length - 2 * along)) + loss.evaluate(values, at.loss_gradient);
      const double slope = t * length - along - at.loss_gradient.dot(values_back);
      const bool lower = slope <= 0 || at.objective <= before + 1e-13 * std::abs(before);
      return Probe{slope, lower && std::abs(slope) <= 0.3 * decrement};
    });
    at.w -= step * back;
    at.values = std::move(values);
    squared_norm = space.inner(at.w, at.w, at.values);
    newton.moved();
    if (before - at.objective <= 1e-13 * std::abs(before)) {
      ++idle_steps;
      newton.refactor_next();
    }
  }
}

}  // namespace survsvm
