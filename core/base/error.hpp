#pragma once

#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

namespace survsvm {

/// Input that we refuse. The code is for programs; the message names the place and the remedy.
class Error : public std::runtime_error {
 public:
  Error(std::string code, const std::string& message) : std::runtime_error(message), code_(std::move(code)) {}
  [[nodiscard]] const std::string& code() const { return code_; }

 private:
  std::string code_;
};

inline Error overflow_error() {
  return {"overflow",
          "The numbers grew too large to compute with. Rescale the columns, or lower the cost or degree."};
}

/// A doubt about a result, which travels with it.
struct Diagnostic {
  std::string code;
  std::string message;
  bool operator==(const Diagnostic&) const = default;
};
using Diagnostics = std::vector<Diagnostic>;

}  // namespace survsvm
