#include "core/simulate/paper_study.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>

#include "core/base/order.hpp"
#include "core/base/vectors.hpp"
#include "core/metrics/status.hpp"
#include "core/pipeline/folds.hpp"
#include "core/preprocess/row_order.hpp"

namespace survsvm {
namespace {

enum SimulationStep : std::uint64_t { kTuningStep, kTestingStep };

Dataset as_dataset(const TrainingSet& cohort, double horizon) {
  const Index width = cohort.x.cols();
  Dataset data{{cohort.x.rows(), cohort.x.reshaped(), std::vector<std::string>(width),
                std::vector<std::vector<std::string>>(width)},
               cohort.outcome};
  data.outcome.lower = data.outcome.lower.cwiseMin(horizon);
  data.outcome.upper = (data.outcome.upper.array() <= horizon).select(data.outcome.upper, kInfinity);
  return data;
}

std::vector<PaperSetting> grid_of(const PaperRun& run) {
  return paper_grid(run.method, run.protocol.costs, run.protocol.sigmas);
}

/// Empty for no values.
Vector mean_of(const std::vector<Vector>& values) {
  if (values.empty()) return {};
  Vector sum = Vector::Zero(values.front().size());
  for (const Vector& value : values) sum += value;
  return sum / static_cast<double>(values.size());
}

Vector accuracies_of(const std::vector<PaperTrial>& trials) {
  Vector accuracies(trials.size());
  std::ranges::transform(trials, accuracies.begin(), [](const PaperTrial& trial) {
    return trial.metrics.empty() ? 0 : mean_of(trial.metrics)[0];
  });
  return accuracies;
}

PaperSetting most_accurate(const PaperRun& run, const std::vector<Vector>& accuracies) {
  const Vector mean = mean_of(accuracies);
  return grid_of(run).at(std::max_element(mean.begin(), mean.end()) - mean.begin());
}

/// One draw holds the training set and then each test set.
std::vector<PaperTrial> simulated_trials(const PaperRun& run, Simulation simulation, SimulationStep step,
                                         std::uint64_t training_set,
                                         const std::vector<PaperSetting>& settings) {
  const int size = simulation.rows;
  simulation.rows *= 1 + run.protocol.test_sets;
  Random random(run.seed, {step, training_set});
  const Dataset data = as_dataset(Simulator(simulation).draw(random).data, simulation.horizon);
  PaperSplit split{data, simulation.horizon, all_rows(size), std::vector<Rows>(run.protocol.test_sets)};
  for (int row = size; row < simulation.rows; ++row) split.tests[row / size - 1].push_back(row);
  return paper_trials(split, run.method, settings);
}

PaperSummary summarise_trials(const std::vector<PaperTrial>& trials, std::vector<Vector> results) {
  PaperSummary summary{.mean = mean_of(results)};
  if (const auto count = static_cast<double>(results.size()); count > 1) {
    for (Vector& result : results) result = (result - summary.mean).cwiseAbs2();
    summary.deviation = (mean_of(results) * count / (count - 1)).cwiseSqrt();
  }
  std::ptrdiff_t most = 0;
  for (const PaperTrial& trial : trials) {
    summary.fits += trial.fits;
    const auto times_chosen = std::ranges::count(trials, trial.setting, &PaperTrial::setting);
    if (times_chosen > most) summary.chosen = trial.setting;
    most = std::max(most, times_chosen);
  }
  return summary;
}

}  // namespace

Vector tune_on_simulation(const PaperRun& run, const Simulation& simulation, int training_set) {
  return accuracies_of(simulated_trials(run, simulation, kTuningStep, training_set, grid_of(run)));
}

PaperSummary test_on_simulation(const PaperRun& run, const Simulation& simulation,
                                const std::vector<Vector>& accuracies) {
  const PaperSetting best = most_accurate(run, accuracies);
  std::vector<PaperTrial> trials;
  std::vector<Vector> results;
  for (int training_set = 0; training_set < run.protocol.training_sets; ++training_set) {
    trials.push_back(simulated_trials(run, simulation, kTestingStep, training_set, {best}).front());
    std::ranges::copy(trials.back().metrics, std::back_inserter(results));
  }
  return summarise_trials(trials, results);
}

PaperCohortCounts paper_counts(const Outcome& outcome) {
  const double horizon = std::round(quantile(outcome.times(), 0.75));
  const Status status = known_status(outcome, horizon);
  const auto rows = static_cast<int>(outcome.size());
  const auto events = static_cast<int>(status.event.sum());
  const auto known = static_cast<int>(status.weight.sum());
  return {rows, horizon, events, rows - known, known - events, kaplan_meier(outcome).at(horizon)};
}

PaperTrial validate_on_cohort(const PaperRun& run, const TrainingSet& cohort, int part) {
  const double horizon = paper_counts(cohort.outcome).horizon;
  const Dataset data = as_dataset(cohort, horizon);
  const auto split_of = [&](const Rows& rows, const Rows& folds, int fold) {
    const auto [training, held_out] = split_off(folds, fold);
    return PaperSplit{data, horizon, gather(rows, training), {gather(rows, held_out)}};
  };
  const Rows order = canonical_order(data, all_rows(data.table.rows));
  Random outer_random(run.seed, {kOuterFolds, static_cast<std::uint64_t>(part / run.protocol.folds)});
  const PaperSplit outer = split_of(order, stratified_folds(data, order, run.protocol.folds, outer_random),
                                    part % run.protocol.folds);

  Random inner_random(run.seed, {kInnerFolds, static_cast<std::uint64_t>(part)});
  const Rows inner = stratified_folds(data, outer.training, run.protocol.inner_folds, inner_random);
  std::vector<Vector> accuracies(run.protocol.inner_folds);
  for (int fold = 0; fold < run.protocol.inner_folds; ++fold) {
    accuracies[fold] =
        accuracies_of(paper_trials(split_of(outer.training, inner, fold), run.method, grid_of(run)));
  }
  return paper_trials(outer, run.method, {most_accurate(run, accuracies)}).front();
}

PaperSummary summarise_repeats(const PaperRun& run, const std::vector<PaperTrial>& parts) {
  std::vector<Vector> repeats;
  std::vector<Vector> folds;
  for (std::size_t part = 0; part < parts.size(); ++part) {
    std::ranges::copy(parts[part].metrics, std::back_inserter(folds));
    if ((part + 1) % run.protocol.folds > 0 || folds.empty()) continue;
    repeats.push_back(mean_of(folds));
    folds.clear();
  }
  return summarise_trials(parts, repeats);
}

}  // namespace survsvm
