// What the comparison shows, in one sentence. Each test's level of 5% is divided among the models that it is
// applied to (Bonferroni), so that trying more models does not buy a claim.
#pragma once

#include <string>

#include "core/validation/pooling.hpp"

namespace survsvm {

struct Standing {
  std::string id;
  std::string name;
  Pooled concordance;
  /// From the reference model's.
  std::optional<Pooled> difference;
};

enum class Conclusion { better, worse, no_clear_difference, no_signal, alone };

struct Verdict {
  bool signal = false;
  Conclusion conclusion = Conclusion::no_signal;
  std::string subject;
  std::string sentence;
};

/// `standings` is not empty.
Verdict reach_verdict(const std::vector<Standing>& standings, const std::optional<std::string>& reference);

}  // namespace survsvm
