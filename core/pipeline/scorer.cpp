#include "core/pipeline/scorer.hpp"

#include <algorithm>
#include <utility>

#include "core/base/vectors.hpp"
#include "core/preprocess/screening.hpp"

namespace survsvm {
namespace {

bool follows_time(const Parameter* parameter) { return parameter != nullptr && parameter->follows_time(); }

/// In single precision, days and years give the same bits.
double model_time(double time, double unit) { return static_cast<float>(time / unit); }

Outcome model_outcome(const Problem& problem, const Search& search, const Rows& positions) {
  Outcome outcome = problem.outcome.subset(positions);
  if (find_model(search.fixed.model).orientation == Orientation::log_time &&
      (outcome.lower.array() == 0).any()) {
    // Zero has no logarithm, so it becomes half of the least positive time.
    const Vector firsts = (outcome.lower.array() > 0).select(outcome.lower, outcome.upper);
    const Vector positive = values_where(firsts, [](double time) { return time > 0 && time < kInfinity; });
    const double least = positive.size() > 0 ? positive.minCoeff() / 2 : problem.time_unit;
    for (Index row = 0; row < outcome.size(); ++row) {
      if (outcome.lower[row] == 0 && (outcome.event(row) || outcome.upper[row] == kInfinity))
        outcome.lower[row] = least;
      if (outcome.upper[row] == 0) outcome.upper[row] = least;
    }
  }
  for (double& time : outcome.lower) time = model_time(time, problem.time_unit);
  for (double& time : outcome.upper) time = model_time(time, problem.time_unit);
  return outcome;
}

Preparation screen_and_learn(const Problem& problem, const Search& search, const Rows& positions) {
  const Rows rows = gather(problem.rows, positions);
  const std::optional<Kernel>& kernel = search.fixed.kernel;
  const Coding coding = kernel && kernel->type == KernelType::clinical ? Coding::codes : Coding::dummies;
  const std::vector<int> columns =
      screen_columns(problem.table, rows, problem.outcome.subset(positions), problem.screening);
  return require_columns(learn_preparation(problem.table, rows, columns, coding));
}

}  // namespace

ScoreScale ScoreScale::of(const Vector& training_risk) {
  const double centre = training_risk.mean();
  const double spread = std::sqrt((training_risk.array() - centre).square().mean());
  return {centre, spread > 1e-12 * std::abs(centre) ? spread : 1};
}

Vector Scorer::scores(const Table& table, const Rows& rows) const {
  if (!model) return Vector::Zero(std::ssize(rows));
  return scale.apply(predict(*model, standard_features(preparation, table, rows)).risk);
}

Preparation require_columns(Preparation preparation) {
  if (preparation.empty()) throw Error("no_predictors", "No predictor varies among the training rows.");
  return preparation;
}

PreparedRows::PreparedRows(const Problem& problem, const Search& search, const Rows& positions)
    : search_(search),
      time_unit_(problem.time_unit),
      preparation_(screen_and_learn(problem, search, positions)),
      fitter_(training_set(preparation_, problem.table, gather(problem.rows, positions),
                           model_outcome(problem, search, positions)),
              kAnalysisFits) {}

ModelSpec PreparedRows::resolve(const Setting& setting) {
  ModelSpec spec = search_.fixed;
  std::map<std::string, double> absolute = search_.absolute;
  bool relative = search_.relative;
  bool straight = false;
  for (std::size_t i = 0; i < setting.size(); ++i) {
    const SearchAxis& axis = search_.axes[i];
    relative = relative || axis.relative;
    if (axis.name == kCurves) {
      straight = setting[i] == 0;
    } else if (axis.relative) {
      spec.set_number(axis.name, setting[i]);
    } else {
      absolute[axis.name] = setting[i];
    }
  }
  const Descriptor& descriptor = find_model(spec.model);
  if (relative) {
    spec = fitter_.from_relative(std::move(spec));
    // A default that follows sigma must follow the one that is about to be set.
    std::erase_if(spec.parameters, [&](const auto& entry) {
      return absolute.contains(kSigma) && descriptor.parameter(entry.first)->unit == Unit::sigma;
    });
  }
  for (const auto& [name, value] : absolute) {
    spec.set_number(name, follows_time(descriptor.parameter(name)) ? model_time(value, time_unit_) : value);
  }
  if (straight) {
    spec.kernel = Kernel{KernelType::linear};
    spec.parameters["cost"] = spec.number("cost") / static_cast<double>(2 * feature_count(preparation_));
  }
  return spec;
}

Scorer fit_scorer(Preparation preparation, Fitter& fitter, const ModelSpec& spec) {
  Model model = fitter.fit(spec);
  return {std::move(preparation), std::move(model), ScoreScale::of(fitter.training_risk())};
}

ModelSpec in_user_time(ModelSpec spec, double time_unit) {
  const Descriptor& descriptor = find_model(spec.model);
  for (auto& [name, value] : spec.parameters) {
    if (follows_time(descriptor.parameter(name))) std::get<double>(value) *= time_unit;
  }
  return spec;
}

}  // namespace survsvm
