#include "core/models/descriptor.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/base/error.hpp"
#include "core/base/text.hpp"

namespace survsvm {

void Parameter::check(double value) const {
  // Squares of larger or smaller costs leave the range of double precision.
  const bool positive = value >= 1e-100 && value <= 1e100;
  const std::array<std::pair<bool, const char*>, 5> rules{{
      {positive, "a positive number"},
      {positive || value == kInfinity, "a positive number, or null for infinity"},
      {positive || value == 0, "0 or a positive number"},
      {value >= 0 && value <= 1, "from 0 to 1"},
      {positive && value < 0.5, "above 0 and below 0.5"},
  }};
  const auto& [holds, rule] = rules[static_cast<int>(range)];
  if (holds) return;
  const bool extreme = value > 0 && value < kInfinity && !positive;
  throw Error("bad_parameter", name + " must be " + rule + ", but is " + to_text(value) +
                                   (extreme ? ", which is outside 1e-100 to 1e100." : "."));
}

const Parameter* Descriptor::parameter(const std::string& called) const {
  const auto found = std::ranges::find(parameters, called, &Parameter::name);
  return found == parameters.end() ? nullptr : &*found;
}

}  // namespace survsvm
