#include "core/models/horizon.hpp"

#include <algorithm>

#include "core/base/error.hpp"
#include "core/estimators/kaplan_meier.hpp"

namespace survsvm {

HorizonLabels label_at_horizon(const Outcome& outcome, const ModelSpec& spec) {
  // A time within rounding of the horizon is at it, whatever unit both were divided by.
  const double horizon = spec.number("horizon");
  const double just_after = horizon * (1 + kTieTolerance);
  const double just_before = horizon * (1 - kTieTolerance);
  HorizonLabels result{std::vector<int>(outcome.size()), Vector::Zero(outcome.size())};
  const std::string& weights = spec.choice("weights");
  const auto curve = weights == "km" ? std::optional(kaplan_meier(outcome)) : std::nullopt;
  const double at_horizon = curve ? curve->at(just_after) : 0;
  for (Index i = 0; i < outcome.size(); ++i) {
    const double time = outcome.time(i);
    if (outcome.event(i) && time <= just_after) {
      result.labels[i] = 1;
    } else if (time >= just_before) {
      result.labels[i] = -1;
      result.event_free[i] = 1;
    } else if (weights != "none") {
      result.event_free[i] = curve ? at_horizon / curve->at(time) : time / horizon;
    }
  }
  if (std::ranges::count(result.labels, 1) == 0) {
    throw Error("one_class",
                "No event happens by the horizon, so there is one class only. Choose a later horizon.");
  }
  if (std::ranges::count(result.labels, -1) == 0) {
    throw Error(
        "one_class",
        "No row is event-free at the horizon, so there is one class only. Choose an earlier horizon.");
  }
  return result;
}

void add_weighted_hinges(const HorizonLabels& known, double cost, Margins& margins) {
  for (Index i = 0; i < known.event_free.size(); ++i) {
    margins.classify(i, known.labels[i] > 0, known.labels[i] > 0 ? cost : cost * known.event_free[i]);
  }
}

}  // namespace survsvm
