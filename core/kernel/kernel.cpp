#include "core/kernel/kernel.hpp"

#include "core/base/error.hpp"
#include "core/base/text.hpp"

namespace survsvm {

void check_kernel(const Kernel& kernel) {
  if (kernel.sigma && kernel.type != KernelType::gaussian) {
    throw Error("bad_parameter", "sigma belongs to the gaussian kernel only.");
  }
  if (kernel.degree && kernel.type != KernelType::polynomial) {
    throw Error("bad_parameter", "degree belongs to the polynomial kernel only.");
  }
  if (kernel.sigma && !(*kernel.sigma >= 1e-100 && *kernel.sigma <= 1e100)) {
    throw Error("bad_parameter", "sigma must be a positive number, but is " + to_text(*kernel.sigma) + ".");
  }
  if (kernel.degree && (*kernel.degree < 1 || *kernel.degree > kHighestDegree)) {
    throw Error("bad_parameter",
                "degree must be a whole number from 1 to " + std::to_string(kHighestDegree) + ".");
  }
}

}  // namespace survsvm
