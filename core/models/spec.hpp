#pragma once

#include <map>
#include <optional>
#include <string>
#include <variant>

#include "core/kernel/kernel.hpp"

namespace survsvm {

/// The name of the Gaussian kernel's width in a grid.
inline const std::string kSigma = "sigma";

using ParameterValue = std::variant<double, bool, std::string, Kernel>;

/// A model and its settings, under their public names. Whatever is left out takes the descriptor's default.
struct ModelSpec {
  std::string model;
  std::optional<Kernel> kernel;
  std::map<std::string, ParameterValue> parameters;

  /// Sets a parameter, or `kSigma`.
  void set_number(const std::string& name, double value) {
    if (name != kSigma) {
      parameters[name] = value;
    } else if (kernel) {
      kernel->sigma = value;
    }
  }

  // The accessors expect a resolved spec, which has every parameter of its model.
  [[nodiscard]] double number(const std::string& name) const { return std::get<double>(parameters.at(name)); }
  [[nodiscard]] bool flag(const std::string& name) const { return std::get<bool>(parameters.at(name)); }
  [[nodiscard]] const std::string& choice(const std::string& name) const {
    return std::get<std::string>(parameters.at(name));
  }
};

}  // namespace survsvm
