#include "core/models/fitter.hpp"

#include <cassert>
#include <utility>

#include "core/base/linear_algebra.hpp"
#include "core/base/text.hpp"
#include "core/kernel/space_cache.hpp"
#include "core/models/canonical_order.hpp"
#include "core/models/likelihood.hpp"
#include "core/models/spec_resolver.hpp"
#include "core/solver/factored_retry.hpp"
#include "core/solver/limits.hpp"
#include "core/solver/solve.hpp"

namespace survsvm {

struct Fitter::State {
  State(TrainingSet given, FitOptions given_options)
      : data(std::move(given)),
        order(check_and_sort(data)),
        options(given_options),
        resolver(data),
        spaces(data.x, data.categories) {}

  /// Makes `space` current. Nothing from an earlier fit in another space survives.
  void use_space(const Invariances& invariances, Index most_gram_atoms) {
    const Index atoms_per_row = (invariances.atoms_with(data.x) - 1) / data.x.rows() + 1;
    const auto most =
        static_cast<Index>(std::min<double>(most_gram_atoms, 1.0 * options.exact_rows * atoms_per_row));
    const SpaceRequest request{spec.kernel.value_or(Kernel{}), invariances, most, options.rank};
    if (!spaces.holds(request)) {
      solution = {};
      evaluator.reset();
    }
    space = &spaces.get(request);
  }

  void solve(const Margins& margins) {
    const Constraints& constraints = margins.constraints;
    use_space(margins.invariances, margins.squared ? kMostNewtonAtoms : most_gram_atoms(constraints));
    solution = solve_with_factored_retry(*space, solution, [&](const Space& within, const Solution& start) {
      return (margins.squared ? solve_squared : solve_hinge)(within, constraints, options.tolerance, start);
    });
  }

  void solve(const CorrectedMargins& margins) {
    use_space({}, kMostNewtonAtoms);
    const auto correcting = few_column_features(margins.privileged, margins.privileged_kernel);
    solution = solve_with_factored_retry(*space, solution, [&](const Space& within, const Solution& start) {
      return solve_with_correction(within, *correcting, margins.correction, options.tolerance, start);
    });
  }

  void solve(const PenalisedLikelihood& statement) {
    use_space({}, kMostNewtonAtoms);
    solution = solve_with_factored_retry(*space, solution, [&](const Space& within, const Solution& start) {
      return solve_likelihood(within, data.outcome, statement, options.tolerance, start);
    });
  }

  void solve(const Regression& regression) {
    use_space({}, 0);
    solution = {regression.weights,
                space->values(regression.weights),
                Vector::Constant(1, regression.intercept),
                {},
                regression.summary};
    solution.summary.converged = solution.summary.converged && solution.summary.gap <= options.tolerance;
    standard_errors = regression.standard_errors;
  }

  void solve(const ModelSpec& given) {
    const Descriptor& model = find_model(given.model);
    if (!model.takes_intervals) data.outcome.require_right_censored(model.name);
    if (model.needs_events && data.outcome.event_count() == 0) {
      throw Error(
          "no_events",
          "There are no events, so there is nothing to learn from. Check which value marks the event.");
    }
    if (given.model != spec.model) solution = {};
    spec = resolver.resolve(given, false);
    solve(model);
    for (const Parameter& parameter : model.parameters) {
      for (const double value : parameter.fallbacks) {
        if (given.parameters.contains(parameter.name) || !has_constant_score()) break;
        spec.parameters[parameter.name] = value;
        solve(model);
      }
    }
  }

  void solve(const Descriptor& model) {
    standard_errors.resize(0);
    std::visit([&](const auto& statement) { solve(statement); }, model.state(data, spec));
    if (!(std::isfinite(solution.summary.objective) && solution.values.allFinite() &&
          std::isfinite(intercept()))) {
      solution = {};
      throw overflow_error();
    }
  }

  [[nodiscard]] double intercept() const {
    return solution.intercepts.size() > 0 ? solution.intercepts[0] : 0;
  }
  [[nodiscard]] Vector weights() const { return solution.w.head(space->dimension()); }
  [[nodiscard]] Vector risk(const Eigen::Ref<const Vector>& values) const {
    return risk_sign(find_model(spec.model).orientation) * (values.array() + intercept());
  }

  /// A classifier's margins are at -1 and 1, which gives its score a scale. Other scores have none.
  [[nodiscard]] bool has_constant_score() const {
    const auto values = solution.values.head(data.x.rows());
    return values.maxCoeff() - values.minCoeff() <=
           (spec.parameters.contains("horizon") ? 0.01 : 1e-10 * std::abs(intercept()));
  }

  [[nodiscard]] Diagnostics diagnostics() const {
    Diagnostics result;
    if (!solution.summary.converged) {
      result.push_back(
          {"stopped_early", "The fit stopped early, with a gap of " + to_text(solution.summary.gap, 2) +
                                " to the optimum. A lower cost or standardised columns usually help."});
    }
    if (const auto rank = spaces.approximation_rank()) {
      result.push_back(
          {"low_rank",
           "The cohort is too large for the exact kernel, so it was replaced by a factor of rank " +
               std::to_string(*rank) + "."});
    }
    if (has_constant_score()) {
      result.push_back({"constant_score", "The model gives every training row nearly the same score."});
    }
    return result;
  }

  TrainingSet data;
  Rows order;
  FitOptions options;
  SpecResolver resolver;
  SpaceCache spaces;
  Matrix held_out;

  // The last fit.
  ModelSpec spec;
  const Space* space = nullptr;
  Solution solution;
  Vector standard_errors;
  std::optional<Matrix> evaluator;
};

Fitter::Fitter(TrainingSet data, FitOptions options)
    : state_(std::make_unique<State>(std::move(data), options)) {
  if (!(options.tolerance > 0 && options.tolerance < 1))
    throw Error("bad_parameter", "tolerance must be above 0 and below 1.");
  if (options.exact_rows < 0 || options.rank < 1 || options.rank > 4096) {
    throw Error("bad_parameter", "exactRows must be 0 or more, and rank from 1 to 4096.");
  }
}

Fitter::~Fitter() = default;

ModelSpec Fitter::from_relative(ModelSpec spec) { return state_->resolver.resolve(std::move(spec), true); }

Model Fitter::fit(const ModelSpec& spec) {
  State& state = *state_;
  state.solve(spec);
  return {.spec = state.spec,
          .feature_count = static_cast<int>(state.data.x.cols()),
          .function = state.space->function(state.weights()),
          .intercept = state.intercept(),
          .summary = state.solution.summary,
          .approximation_rank = state.spaces.approximation_rank(),
          .standard_errors = state.standard_errors,
          .diagnostics = state.diagnostics()};
}

Vector Fitter::training_risk() const {
  Vector result(state_->data.x.rows());
  result(state_->order) = state_->risk(state_->solution.values.head(result.size()));
  return result;
}

Explanation Fitter::explain() const {
  return explain_fit(state_->data, state_->order, state_->spec, state_->solution.values, state_->intercept());
}

void Fitter::hold_out(Matrix x) {
  assert(x.cols() == state_->data.x.cols());
  require_finite(x, state_->data.names);
  state_->held_out = std::move(x);
  state_->evaluator.reset();
}

Trial Fitter::trial(const ModelSpec& spec) {
  State& state = *state_;
  state.solve(spec);
  if (!state.evaluator) state.evaluator = state.space->evaluator(state.held_out);
  const Vector values = state.evaluator->size() > 0
                            ? transposed_times(*state.evaluator, state.weights())
                            : evaluate(state.space->function(state.weights()), state.held_out);
  if (!values.allFinite()) throw overflow_error();
  return {training_risk(), state.risk(values), state.solution.summary};
}

}  // namespace survsvm
