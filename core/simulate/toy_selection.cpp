#include "core/simulate/toy_selection.hpp"

#include <vector>

#include "core/base/vectors.hpp"
#include "core/metrics/concordance.hpp"
#include "core/models/fitter.hpp"
#include "core/simulate/simulator.hpp"

namespace survsvm {
namespace {

constexpr int kContestFolds = 5;
constexpr int kNoFold = -1;

/// Row i belongs to fold i mod 5. This gives the rows inside the two folds, or those outside both.
Rows contest_rows(Index count, int first, int second, bool inside) {
  Rows rows;
  for (int row = 0; row < count; ++row) {
    const int fold = row % kContestFolds;
    if ((fold == first || fold == second) == inside) rows.push_back(row);
  }
  return rows;
}

Model fit_candidate(const TrainingSet& data, int feature, const Rows& rows) {
  Fitter fitter({.x = data.x.col(feature)(rows), .outcome = data.outcome.subset(rows)});
  return fitter.fit({.model = "rank-squared", .kernel = Kernel{}});
}

/// Rows with no pair to order say nothing either way.
double judge_candidate(const Model& model, const TrainingSet& data, int feature, const Rows& rows) {
  const auto ordered = concordance(data.outcome.subset(rows), predict(model, data.x.col(feature)(rows)).risk);
  return ordered ? ordered->estimate : 0.5;
}

/// Entry (i, j) is the concordance in fold j of the model fitted without folds i and j. The diagonal is
/// therefore ordinary cross-validation, and the rest of row i is the inner one that has not seen fold i.
Matrix fold_scores(const TrainingSet& data, int feature) {
  const Index count = data.x.rows();
  Matrix scores(kContestFolds, kContestFolds);
  for (int i = 0; i < kContestFolds; ++i) {
    for (int j = i; j < kContestFolds; ++j) {
      const Model model = fit_candidate(data, feature, contest_rows(count, i, j, false));
      scores(i, j) = judge_candidate(model, data, feature, contest_rows(count, j, kNoFold, true));
      scores(j, i) = judge_candidate(model, data, feature, contest_rows(count, i, kNoFold, true));
    }
  }
  return scores;
}

void add_contest(const TrainingSet& data, const TrainingSet& fresh, double weight, SelectionScores& sum) {
  const Rows everyone = all_rows(data.x.rows());
  double winning = -kInfinity;
  double truth = 0;
  Vector inner_best = Vector::Constant(kContestFolds, -kInfinity);
  Vector outer(kContestFolds);
  for (int k = 0; k < data.x.cols(); ++k) {
    const Matrix scores = fold_scores(data, k);
    if (scores.diagonal().mean() > winning) {
      winning = scores.diagonal().mean();
      truth = judge_candidate(fit_candidate(data, k, everyone), fresh, k, everyone);
    }
    for (int fold = 0; fold < kContestFolds; ++fold) {
      const double inner = scores.row(fold).sum() - scores(fold, fold);
      if (inner <= inner_best[fold]) continue;
      inner_best[fold] = inner;
      outer[fold] = scores(fold, fold);
    }
    sum.winning[k] += weight * winning;
    sum.nested[k] += weight * outer.mean();
    sum.fresh[k] += weight * truth;
  }
}

}  // namespace

SelectionScores selection_scores(const Selection& selection) {
  Simulation population{
      .rows = selection.rows, .features = selection.candidates, .correlations = Vector::Zero(1)};
  population.effect = selection.effect;
  population.survival = 0.2;
  const Simulator simulator(population);
  const Vector zero = Vector::Zero(selection.candidates);
  SelectionScores mean{zero, zero, zero};
  Random random(selection.seed);
  for (int cohort = 0; cohort < selection.cohorts; ++cohort) {
    const SimulatedCohort training = simulator.draw(random);
    add_contest(training.data, simulator.draw(random).data, 1.0 / selection.cohorts, mean);
  }
  return mean;
}

}  // namespace survsvm
