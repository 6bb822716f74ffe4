#include "core/validation/evaluation.hpp"

#include "core/base/vectors.hpp"
#include "core/data/causes.hpp"
#include "core/estimators/risk_table.hpp"
#include "core/metrics/concordance.hpp"
#include "core/metrics/discrimination.hpp"
#include "core/metrics/probability.hpp"

namespace survsvm {
namespace {

/// One cause's predictions for the held-out rows. Probabilities are NaN beyond the training rows' follow-up.
struct CausePredictions {
  Vector score;
  Vector at_horizon;
  /// A column per time of the protocol.
  const Matrix& over_time;
};

class CauseJudge {
 public:
  CauseJudge(const Outcome& outcome, const Protocol& protocol) : outcome_(outcome), protocol_(protocol) {
    const Index count = kOverTime + 2 * protocol.times.size();
    result_ = {Vector::Constant(count, kMissing),
               Vector::Zero(count),
               Matrix::Zero(outcome.size(), kPairedMetrics),
               {}};
  }

  CauseEvaluation judge(const CausePredictions& predictions, const std::optional<KaplanMeier>& censoring) {
    record(kConcordance, concordance(outcome_, predictions.score));
    if (censoring) {
      judge_at_horizon(predictions, *censoring);
      judge_over_time(predictions, *censoring);
    }
    result_.probability = predictions.at_horizon;
    return std::move(result_);
  }

 private:
  void record(Index metric, const std::optional<Estimate>& found) {
    if (!found) return;
    result_.estimates[metric] = found->estimate;
    result_.variances[metric] = found->influence.squaredNorm();
    if (metric < kPairedMetrics) result_.influence.col(metric) = found->influence;
  }

  /// None once everyone has been censored, or the curves have ended.
  [[nodiscard]] std::optional<Status> status_at(double time, const KaplanMeier& censoring,
                                                const Vector& probability) const {
    if (censoring.before(time) == 0 || probability.hasNaN()) return std::nullopt;
    return weighted_status(outcome_, censoring, time);
  }

  /// Who has a cause by some time depends on the competing hazards too, which only the probability reflects.
  [[nodiscard]] Vector marker(const Vector& score, const Vector& probability) const {
    return outcome_.competing.empty() ? score : probability;
  }

  void judge_at_horizon(const CausePredictions& predictions, const KaplanMeier& censoring) {
    const Vector& probability = predictions.at_horizon;
    const std::optional<Status> status = status_at(protocol_.horizon, censoring, probability);
    if (!status) return;
    record(kAuc, auc(*status, marker(predictions.score, probability)));
    record(kBrier, brier_score(*status, probability));
    const std::optional<HorizonMetrics> metrics = horizon_metrics(*status, probability, 0.5);
    if (!metrics) return;
    record(kAccuracy, metrics->accuracy);
    record(kMatthews, metrics->matthews);
    record(kMutualInformation, metrics->mutual_information);
    record(kSensitivity, metrics->sensitivity);
    record(kSpecificity, metrics->specificity);
    record(kF1, metrics->f1);
  }

  void judge_over_time(const CausePredictions& predictions, const KaplanMeier& censoring) {
    const Vector& times = protocol_.times;
    if (times.size() == 0) return;
    record(kUnoConcordance, uno_concordance(outcome_, predictions.score, censoring, times[times.size() - 1]));
    std::vector<std::optional<Estimate>> brier(times.size());
    for (Index i = 0; i < times.size(); ++i) {
      const Vector probability = predictions.over_time.col(i);
      const std::optional<Status> status = status_at(times[i], censoring, probability);
      if (!status) continue;
      brier[i] = brier_score(*status, probability);
      record(kOverTime + i, auc(*status, marker(predictions.score, probability)));
      record(kOverTime + times.size() + i, brier[i]);
    }
    record(kIntegratedBrier, mean_over_time(times, brier));
  }

  const Outcome& outcome_;
  const Protocol& protocol_;
  CauseEvaluation result_;
};

}  // namespace

Evaluation evaluate_split(const Pipeline& pipeline, const Table& table, const Outcome& outcome,
                          const Rows& rows, const Protocol& protocol) {
  const Outcome held_out = outcome.subset(rows);
  const Matrix scores = pipeline_scores(pipeline, table);
  const PredictedCurves at_horizon =
      predict_curves(pipeline.calibration, scores, Vector::Constant(1, protocol.horizon));
  const PredictedCurves over_time = predict_curves(pipeline.calibration, scores, protocol.times);
  std::optional<KaplanMeier> censoring;
  if (!protocol.pipeline.intervals) censoring = censoring_curve(protocol.is_random() ? outcome : held_out);

  Evaluation evaluation{.rows = to_vector(rows), .percentile = score_percentiles(pipeline, scores.col(0))};
  for (int cause = 0; cause < scores.cols(); ++cause) {
    const Outcome own = with_cause_first(held_out, cause);
    const CausePredictions predictions{scores.col(cause), at_horizon.incidence[cause].col(0),
                                       over_time.incidence[cause]};
    evaluation.causes.push_back(CauseJudge(own, protocol).judge(predictions, censoring));
  }
  return evaluation;
}

}  // namespace survsvm
