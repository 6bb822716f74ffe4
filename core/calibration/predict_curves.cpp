// At each step a patient with total hazard h keeps exp(-h) of their survival, and what is lost goes to the
// causes in proportion to their hazards. So no incidence ever falls, and with survival they sum to 1.
#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

#include "core/base/steps.hpp"
#include "core/calibration/calibration.hpp"

namespace survsvm {
namespace {

/// Reaching 1/2 to within rounding counts.
constexpr double kHalfSlack = 1e-12;

/// Returns the number of causes.
Index check_calibration(const Calibration& calibration, const Matrix& risk) {
  const Vector& time = calibration.time;
  bool sound = time.size() > 0 && time.allFinite() && std::is_sorted(time.begin(), time.end()) &&
               calibration.causes.empty() == calibration.parametric.has_value();
  for (const CauseHazard& cause : calibration.causes) {
    sound = sound && cause.jumps.size() == time.size() &&
            std::isfinite(cause.jumps.sum() + cause.centre + cause.slope) && (cause.jumps.array() >= 0).all();
  }
  if (const auto& times = calibration.parametric) {
    sound = sound && times->scale > 0 && std::isfinite(times->intercept + times->slope + times->scale);
  }
  if (!sound) throw Error("bad_model", "The model's calibration is damaged. Export the model again.");
  const Index causes = std::max<Index>(1, std::ssize(calibration.causes));
  check_scores(risk, causes);
  return causes;
}

/// One patient's probabilities as time passes.
class PatientCourse {
 public:
  explicit PatientCourse(const std::vector<CauseHazard>& causes)
      : causes_(causes),
        ratio_(std::ssize(causes)),
        incidence_(std::ssize(causes)),
        cumulative_(causes[0].jumps) {
    std::partial_sum(cumulative_.begin(), cumulative_.end(), cumulative_.begin());
  }

  void start(const Matrix& risk, Index row) {
    for (Index k = 0; k < ratio_.size(); ++k) ratio_[k] = std::exp(causes_[k].log_ratio(risk(row, k)));
    incidence_.setZero();
    survival_ = 1;
    steps_ = 0;
  }

  void advance_to(Index steps) {
    // A single cause shares with none, so the steps between do not matter.
    if (ratio_.size() == 1) {
      survival_ = std::exp(-value_after(cumulative_, steps, 0) * ratio_[0]);
      incidence_[0] = 1 - survival_;
      return;
    }
    for (; steps_ < steps; ++steps_) {
      double total = 0;
      for (Index k = 0; k < ratio_.size(); ++k) total += hazard(k);
      if (total == 0) continue;
      const double lost = -survival_ * std::expm1(-total);
      for (Index k = 0; k < ratio_.size(); ++k)
        incidence_[k] = std::min(1.0, incidence_[k] + lost * (hazard(k) / total));
      survival_ -= lost;
    }
  }

  /// The position of the first step that takes the event of interest to 1/2; past the last if none does.
  Index median_step() {
    if (ratio_.size() == 1) return steps_before(cumulative_, (std::numbers::ln2 - kHalfSlack) / ratio_[0]);
    while (steps_ < cumulative_.size() && incidence_[0] + survival_ >= 0.5 - kHalfSlack) {
      advance_to(steps_ + 1);
      if (incidence_[0] >= 0.5 - kHalfSlack) return steps_ - 1;
    }
    return cumulative_.size();
  }

  [[nodiscard]] double survival() const { return survival_; }
  [[nodiscard]] double incidence(Index cause) const { return incidence_[cause]; }

 private:
  [[nodiscard]] double hazard(Index cause) const { return causes_[cause].jumps[steps_] * ratio_[cause]; }

  const std::vector<CauseHazard>& causes_;
  Vector ratio_;
  Vector incidence_;
  /// The first cause's baseline.
  Vector cumulative_;
  double survival_ = 1;
  Index steps_ = 0;
};

double last_time(const Calibration& calibration) { return calibration.time[calibration.time.size() - 1]; }

}  // namespace

PredictedCurves predict_curves(const Calibration& calibration, const Matrix& risk, const Vector& times) {
  const Index causes = check_calibration(calibration, risk);
  if (times.hasNaN() || !std::is_sorted(times.begin(), times.end())) {
    throw Error("bad_parameter", "The times of a prediction must be numbers in ascending order.");
  }
  const Matrix unknown = Matrix::Constant(risk.rows(), times.size(), kMissing);
  PredictedCurves curves{unknown, std::vector<Matrix>(causes, unknown)};
  const Index followed = steps_through(times, last_time(calibration));
  if (const auto& model = calibration.parametric) {
    for (Index i = 0; i < followed; ++i) {
      const double offset = std::log(std::max(0.0, times[i])) - model->intercept;
      curves.incidence[0].col(i) = risk.col(0).unaryExpr([&](double score) {
        return error_cdf(model->distribution, (offset + model->slope * score) / model->scale);
      });
    }
    curves.survival = 1 - curves.incidence[0].array();
    return curves;
  }
  std::vector<Index> steps(followed);
  for (Index i = 0; i < followed; ++i) steps[i] = steps_through(calibration.time, times[i]);
  PatientCourse course(calibration.causes);
  for (Index row = 0; row < risk.rows(); ++row) {
    course.start(risk, row);
    for (Index i = 0; i < followed; ++i) {
      course.advance_to(steps[i]);
      curves.survival(row, i) = course.survival();
      for (Index k = 0; k < causes; ++k) curves.incidence[k](row, i) = course.incidence(k);
    }
  }
  return curves;
}

Vector predict_medians(const Calibration& calibration, const Matrix& risk) {
  check_calibration(calibration, risk);
  if (const auto& model = calibration.parametric) {
    const double typical = model->intercept + model->scale * error_median(model->distribution);
    return risk.col(0).unaryExpr([&](double score) {
      const double median = std::exp(typical - model->slope * score);
      return median <= last_time(calibration) ? median : kMissing;
    });
  }
  Vector medians(risk.rows());
  PatientCourse course(calibration.causes);
  for (Index row = 0; row < risk.rows(); ++row) {
    course.start(risk, row);
    const Index step = course.median_step();
    medians[row] = step < calibration.time.size() ? calibration.time[step] : kMissing;
  }
  return medians;
}

}  // namespace survsvm
