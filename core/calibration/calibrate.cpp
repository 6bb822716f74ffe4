#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/base/steps.hpp"
#include "core/base/vectors.hpp"
#include "core/calibration/calibration.hpp"
#include "core/data/causes.hpp"
#include "core/estimators/cox_regression.hpp"
#include "core/estimators/kaplan_meier.hpp"
#include "core/estimators/turnbull.hpp"

namespace survsvm {
namespace {

constexpr int kMostTimes = 512;

/// The hazard that leaves this share alive. It is finite even if none is, and then leaves less than rounding.
double hazard_leaving(double share) { return -std::log(std::max(share, 1e-17)); }

Diagnostic flat_calibration(int cause) {
  const std::string whose = cause == 0 ? "" : " for competing cause " + std::to_string(cause);
  return {"flat_calibration",
          "Higher held-out scores" + whose +
              " did not mean earlier events, so every patient gets the cohort's own curve" +
              (cause == 0 ? "." : " for it.")};
}

Diagnostic perfect_ranking() {
  return {
      "perfect_ranking",
      "The held-out scores order the events perfectly, so the data cannot say how steeply risk rises with "
      "them, and the curves assume a steep rise. Look for a leak."};
}

/// The steps to keep of a curve that falls at each. Their spacing follows its fall and the count of events
/// alike, so that neither the early curves of high risks nor the late ones of low risks are coarse.
Rows steps_to_keep(const Vector& survival, Vector events) {
  Rows changes = all_rows(survival.size());
  std::erase_if(changes, [&](int step) { return events[step] == 0 && step + 1 < survival.size(); });
  if (changes.size() <= kMostTimes) return changes;
  std::partial_sum(events.begin(), events.end(), events.begin());
  const Vector fall = 1 - survival.array();
  const Vector progress = (fall / fall.maxCoeff() + events / events.maxCoeff()) / 2;
  return thinned_steps(progress, kMostTimes);
}

/// The jumps at `kept` times of a cumulative hazard that is given at `times`.
Vector jumps_at(const Vector& kept, const Vector& times, const Vector& cumulative) {
  Vector jumps(kept.size());
  double previous = 0;
  for (Index i = 0; i < kept.size(); ++i) {
    const double hazard = value_after(cumulative, steps_through(times, kept[i]), 0);
    jumps[i] = std::max(0.0, hazard - previous);
    previous = hazard;
  }
  return jumps;
}

/// One cause's share of the hazard that gives back the Kaplan-Meier or Aalen-Johansen curve.
Vector cohort_hazard(const RiskTable& table, int cause) {
  Vector cumulative(table.time.size());
  double hazard = 0;
  for (Index step = 0; step < cumulative.size(); ++step) {
    const double all = table.events.row(step).sum();
    if (all > 0) hazard += table.events(step, cause) / all * hazard_leaving(1 - all / table.at_risk[step]);
    cumulative[step] = hazard;
  }
  return cumulative;
}

/// The likelihood is concave, so its slope at 0 tells whether the coefficient is positive.
double hazard_slope(const Outcome& outcome, const Vector& centred, PartialLikelihood& partial,
                    Diagnostics& diagnostics) {
  Vector gradient;
  partial.evaluate(Vector::Zero(centred.size()), gradient);
  const double spread = std::sqrt(centred.cwiseAbs2().mean());
  if (centred.maxCoeff() == centred.minCoeff() || gradient.dot(centred) > -1e-9 * spread) return 0;
  try {
    return cox_regression({centred, outcome}, Ties::efron, 1e-9).coefficients[0];
  } catch (const Error& error) {
    if (error.code() != "diverging_coefficient") return 0;
    diagnostics.push_back(perfect_ranking());
    return 3 / spread;
  }
}

Calibration calibrate_hazards(const Outcome& outcome, const Matrix& risk) {
  const RiskTable table = risk_table(outcome, static_cast<int>(risk.cols()));
  const Vector endings = table.events.rowwise().sum();
  Calibration result{
      .time = table.time(steps_to_keep(product_limit(table.time, table.at_risk, endings).survival, endings))};
  for (int cause = 0; cause < risk.cols(); ++cause) {
    const Outcome specific = cause_specific(outcome, cause);
    PartialLikelihood partial(specific, Ties::efron);
    CauseHazard& hazard = result.causes.emplace_back(CauseHazard{.centre = risk.col(cause).mean()});
    hazard.slope =
        hazard_slope(specific, risk.col(cause).array() - hazard.centre, partial, result.diagnostics);
    if (hazard.slope > 0) {
      Vector gradient;
      partial.evaluate(risk.col(cause).unaryExpr([&](double score) { return hazard.log_ratio(score); }),
                       gradient);
      hazard.jumps = jumps_at(result.time, partial.event_times(), partial.baseline_hazard());
    } else {
      hazard.slope = 0;
      hazard.jumps = jumps_at(result.time, table.time, cohort_hazard(table, cause));
      result.diagnostics.push_back(flat_calibration(cause));
    }
  }
  return result;
}

/// The likeliest of the three distributions, if any has a maximum.
std::optional<ParametricTimes> best_parametric(const TrainingSet& data) {
  std::optional<ParametricTimes> best;
  double least = kInfinity;
  for (const auto distribution :
       {AftDistribution::weibull, AftDistribution::lognormal, AftDistribution::loglogistic}) {
    try {
      const AftFit fit = aft_regression(data, distribution, 1e-9);
      if (fit.summary.objective >= least) continue;
      least = fit.summary.objective;
      best = {distribution, fit.intercept, -fit.coefficients[0], fit.scale};
    } catch (const Error&) {
      continue;
    }
  }
  return best;
}

/// With two more rows: the highest and the lowest score, each with the other's outcome. They give a perfect
/// ranking a maximum.
TrainingSet with_contrary_rows(const Outcome& outcome, const Vector& risk) {
  int highest = 0;
  int lowest = 0;
  Vector scores(risk.size() + 2);
  scores << risk, risk.maxCoeff(&highest), risk.minCoeff(&lowest);
  Rows rows = all_rows(risk.size());
  rows.insert(rows.end(), {lowest, highest});
  return {scores, outcome.subset(rows)};
}

Calibration calibrate_intervals(const Outcome& outcome, const Matrix& risk) {
  Calibration result{.time = Vector::LinSpaced(201, 0, outcome.end_of_follow_up()),
                     .parametric = best_parametric({risk, outcome})};
  if (!result.parametric) {
    result.parametric = best_parametric(with_contrary_rows(outcome, risk));
    result.diagnostics.push_back(perfect_ranking());
  }
  if (result.parametric && result.parametric->slope > 0) return result;

  const Turnbull curve = turnbull(outcome);
  const Vector time = curve.time(steps_to_keep(curve.survival, Vector::Ones(curve.time.size())));
  return {.time = time,
          .causes = {{.jumps = jumps_at(time, curve.time, curve.survival.unaryExpr(&hazard_leaving))}},
          .diagnostics = {flat_calibration(0)}};
}

}  // namespace

void check_scores(const Matrix& risk, Index causes) {
  if (risk.cols() != causes) {
    throw Error("length_mismatch", "Curves need a score for each of " + std::to_string(causes) + " causes.");
  }
  if (!risk.allFinite()) throw Error("missing_value", "Curves need a finite score for every row.");
}

Calibration calibrate(const Outcome& outcome, const Matrix& risk) {
  // A subset of a cohort may lack the last of its causes.
  const bool intervals = !outcome.is_right_censored();
  check_scores(risk, intervals ? 1 : std::max<Index>(cause_count(outcome), risk.cols()));
  if (risk.rows() != outcome.size()) throw Error("length_mismatch", "Curves need a score for every row.");
  return intervals ? calibrate_intervals(outcome, risk) : calibrate_hazards(outcome, risk);
}

}  // namespace survsvm
