#pragma once

#include <optional>

namespace survsvm {

enum class KernelType { linear, gaussian, polynomial, clinical, additive };

struct Kernel {
  KernelType type = KernelType::linear;
  /// Gaussian only: exp(-|x - z|^2 / (2 sigma^2)). By default, the median distance between rows.
  std::optional<double> sigma;
  /// Polynomial only: (1 + x.z)^degree. By default 2.
  std::optional<int> degree;

  bool operator==(const Kernel&) const = default;
};

}  // namespace survsvm
