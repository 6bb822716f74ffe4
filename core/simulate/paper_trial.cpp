#include "core/simulate/paper_trial.hpp"

#include <cmath>
#include <numbers>

#include "core/base/vectors.hpp"
#include "core/estimators/partial_likelihood.hpp"
#include "core/metrics/discrimination.hpp"
#include "core/models/fitter.hpp"
#include "core/preprocess/preparation.hpp"

namespace survsvm {
namespace {

bool is_cox(const ModelSpec& spec) { return spec.model == "cox" || spec.model == "kernel-cox"; }

ModelSpec spec_with(ModelSpec spec, const PaperSetting& setting, double horizon) {
  for (const auto& [name, value] : setting) spec.set_number(name, value);
  if (!is_cox(spec)) spec.parameters["horizon"] = horizon;
  return spec;
}

/// With 50 rows and 30 features Cox's likelihood seldom has a maximum. Other programs then return wherever
/// their iterations stop. A very small ridge gives a like answer that does not depend on the solver.
Trial fit_or_ridge(Fitter& fitter, const ModelSpec& spec, PaperFitCounts& fits) {
  try {
    return fitter.trial(spec);
  } catch (const Error& error) {
    if (error.code() != "singular_hessian" && error.code() != "diverging_coefficient") throw;
    ++fits.ridged;
    return fitter.trial({"kernel-cox", Kernel{KernelType::linear}, {{"penalty", 1e-3}}});
  }
}

/// The log hazard above which an event by the end of follow-up is more likely than not, by Breslow's
/// baseline.
double even_odds_risk(const Outcome& outcome, const Vector& risk) {
  const double highest = risk.maxCoeff();
  PartialLikelihood likelihood(outcome, Ties::breslow);
  Vector gradient;
  likelihood.evaluate(risk.array() - highest, gradient);
  return highest + std::log(std::numbers::ln2 / likelihood.baseline_hazard().maxCoeff());
}

}  // namespace

PaperFitCounts& PaperFitCounts::operator+=(const PaperFitCounts& other) {
  return *this = {all + other.all, failed + other.failed, unconverged + other.unconverged,
                  constant + other.constant, ridged + other.ridged};
}

std::vector<PaperSetting> paper_grid(const PaperMethod& method, const Vector& costs, const Vector& sigmas) {
  std::vector<PaperSetting> grid(1);
  const auto cross = [&](const std::string& name, const Vector& values) {
    std::vector<PaperSetting> larger;
    for (const double value : values) {
      for (PaperSetting setting : grid) {
        setting[name] = value;
        larger.push_back(setting);
      }
    }
    grid = larger;
  };
  for (const std::string& name : method.tuned)
    cross(name, name == "penalty" ? Vector(costs.cwiseInverse()) : costs);
  if (method.spec.kernel && method.spec.kernel->type == KernelType::gaussian) cross(kSigma, sigmas);
  return grid;
}

std::vector<PaperTrial> paper_trials(const PaperSplit& split, const PaperMethod& method,
                                     const std::vector<PaperSetting>& settings) {
  const auto& [table, outcome] = split.data;
  const Preparation preparation =
      learn_preparation(table, split.training, all_rows(table.width()), Coding::dummies);
  const TrainingSet training =
      training_set(preparation, table, split.training, outcome.subset(split.training));
  const Vector known = known_status(outcome, split.horizon).weight;
  Rows scored;
  std::vector<Status> tests;
  for (Rows rows : split.tests) {
    std::erase_if(rows, [&](int row) { return known[row] == 0; });
    scored.insert(scored.end(), rows.begin(), rows.end());
    tests.push_back(known_status(outcome.subset(rows), split.horizon));
  }

  Fitter fitter(training);
  fitter.hold_out(standard_features(preparation, table, scored));
  std::vector<PaperTrial> trials;
  for (const PaperSetting& setting : settings) {
    PaperTrial& trial = trials.emplace_back(PaperTrial{.setting = setting, .fits = {.all = 1}});
    try {
      const auto [fitted, held_out, summary] =
          fit_or_ridge(fitter, spec_with(method.spec, setting, split.horizon), trial.fits);
      const double threshold = is_cox(method.spec) ? even_odds_risk(training.outcome, fitted) : 0;
      trial.fits.unconverged = summary.converged ? 0 : 1;
      trial.fits.constant = fitted.maxCoeff() - fitted.minCoeff() < 0.01 ? 1 : 0;
      Index first = 0;
      for (const Status& test : tests) {
        const Vector risk = held_out.segment(first, test.event.size());
        first += risk.size();
        if (const auto m = horizon_metrics(test, risk, threshold)) {
          trial.metrics.push_back(
              Vector{{m->accuracy.estimate, m->matthews.estimate, m->mutual_information.estimate,
                      m->auc.estimate, m->sensitivity.estimate, m->specificity.estimate, m->f1.estimate}});
        }
      }
    } catch (const Error& error) {
      // A spec that is wrong is so for every training set, and no finding of the study.
      if (error.code() == "bad_parameter") throw;
    }
    trial.fits.failed = trial.metrics.empty() ? 1 : 0;
  }
  return trials;
}

}  // namespace survsvm
