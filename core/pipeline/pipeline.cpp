#include "core/pipeline/pipeline.hpp"

#include <algorithm>

#include "core/base/steps.hpp"
#include "core/base/vectors.hpp"

namespace survsvm {

Matrix pipeline_scores(const Pipeline& pipeline, const Table& table) {
  const Rows rows = all_rows(table.rows);
  Matrix scores(table.rows, pipeline.scorers.size());
  for (Index cause = 0; cause < scores.cols(); ++cause)
    scores.col(cause) = pipeline.scorers[cause].scores(table, rows);
  return scores;
}

Vector score_percentiles(const Pipeline& pipeline, const Vector& scores) {
  const Vector& cuts = pipeline.percentiles;
  const auto last = static_cast<double>(cuts.size() - 1);
  return scores.unaryExpr([&](double score) {
    const Index below = steps_before(cuts, score);
    const Index through = steps_through(cuts, score);
    if (through > below) return 50 * static_cast<double>(below + through - 1) / last;
    if (below == 0 || below == cuts.size()) return below == 0 ? 0.0 : 100.0;
    const double fraction = (score - cuts[below - 1]) / (cuts[below] - cuts[below - 1]);
    return 100 * (static_cast<double>(below - 1) + fraction) / last;
  });
}

void check_pipeline(const Pipeline& pipeline, const Table& table) {
  const Vector& cuts = pipeline.percentiles;
  bool sound = !pipeline.scorers.empty() && pipeline.scorers.front().model && cuts.size() > 1 &&
               cuts.allFinite() && std::is_sorted(cuts.begin(), cuts.end());
  for (const Scorer& scorer : pipeline.scorers) {
    sound = sound && scorer.scale.spread > 0;
    for (const PreparedColumn& column : scorer.preparation) {
      sound = sound && column.source >= 0 && column.source < table.width() &&
              column.seen.empty() != table.is_category(column.source) &&
              std::ranges::all_of(column.features, [](const Feature& feature) { return feature.scale > 0; });
    }
  }
  if (!sound) throw Error("bad_model", "The model's preparation is damaged. Export the model again.");
}

Pipeline baseline_pipeline(const Outcome& outcome, Index causes) {
  return {std::vector<Scorer>(causes), calibrate(outcome, Matrix::Zero(outcome.size(), causes)),
          Vector::Zero(2)};
}

}  // namespace survsvm
