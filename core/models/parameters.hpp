// Parameters that several models share.
#pragma once

#include "core/models/descriptor.hpp"

namespace survsvm {

/// A cost, tuned over a hundredfold range around `typical` in steps of about 3.
inline Parameter cost_parameter(double typical, Unit unit, const std::string& name = "cost",
                                const std::string& label = "Cost of a violation") {
  return {name, label,           typical,
          unit, Range::positive, {typical / 10, 0.3 * typical, typical, 3 * typical, 10 * typical}};
}

/// A second cost, which may be 0. Its grid is coarse, since it multiplies the first's.
inline Parameter second_cost_parameter(double typical, Unit unit, const std::string& name,
                                       const std::string& label) {
  return {name, label, typical, unit, Range::non_negative, {typical / 10, typical}};
}

inline Parameter choice_parameter(const std::string& name, const std::string& label,
                                  std::vector<std::string> choices) {
  return {name, label, choices.front(), Unit::one, Range::positive, {}, choices};
}

inline Parameter tube_parameter(double typical) {
  return {"epsilon", "Error that costs nothing", typical, Unit::time, Range::non_negative};
}

inline Parameter horizon_parameter() { return {"horizon", "Horizon", 1.0, Unit::upper_quartile}; }

inline Parameter weights_parameter(std::vector<std::string> choices = {"km", "proportional"}) {
  return choice_parameter("weights", "Weights of rows censored before the horizon", std::move(choices));
}

inline Parameter first_as_event_parameter() {
  return {"firstAsEvent", "Pair the earliest rows as if they were events", false};
}

inline Parameter ties_parameter() {
  return choice_parameter("ties", "Rule for tied times", {"efron", "breslow"});
}

inline Ties ties_of(const ModelSpec& spec) {
  return spec.choice("ties") == "efron" ? Ties::efron : Ties::breslow;
}

}  // namespace survsvm
