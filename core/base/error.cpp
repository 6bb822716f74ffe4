#include "core/base/error.hpp"

#include <array>
#include <cstdio>

namespace survsvm {

std::string to_text(double value, int digits) {
  std::array<char, 32> text{};
  std::snprintf(text.data(), text.size(), "%.*g", digits, value);
  return text.data();
}

}  // namespace survsvm
