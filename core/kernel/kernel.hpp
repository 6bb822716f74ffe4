#pragma once

#include <array>
#include <optional>
#include <string>

namespace survsvm {

enum class KernelType { linear, gaussian, polynomial, clinical, additive };

#define SURVSVM_KERNEL_NAMES "linear", "gaussian", "polynomial", "clinical", "additive"

inline std::string kernel_name(KernelType type) {
  return std::to_array<const char*>({SURVSVM_KERNEL_NAMES})[static_cast<int>(type)];
}

inline constexpr int kHighestDegree = 10;

struct Kernel {
  KernelType type = KernelType::linear;
  /// Gaussian only: exp(-|x - z|^2 / (2 sigma^2)). By default, the median distance between rows.
  std::optional<double> sigma;
  /// Polynomial only: (1 + x.z)^degree. By default 2.
  std::optional<int> degree;

  bool operator==(const Kernel&) const = default;
};

/// Throws unless each setting that the kernel has belongs to its type and is in range.
void check_kernel(const Kernel& kernel);

}  // namespace survsvm
