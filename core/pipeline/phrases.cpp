#include "core/pipeline/phrases.hpp"

#include <algorithm>

namespace survsvm {

std::string counted(Index count, const std::string& noun) {
  return std::to_string(count) + " " + noun + (count == 1 ? "" : "s");
}

std::string listed(const std::vector<std::string>& names) {
  const std::size_t shown = std::min<std::size_t>(names.size(), 8);
  std::string text;
  for (std::size_t i = 0; i < shown; ++i) {
    if (i > 0) text += i + 1 == names.size() ? " and " : ", ";
    text += "\"" + names[i] + "\"";
  }
  return shown < names.size() ? text + " and " + std::to_string(names.size() - shown) + " more" : text;
}

Diagnostic aliased_columns(const std::vector<std::string>& names) {
  return {"aliased_columns", "Left out, as other columns hold the same information: " + listed(names) + "."};
}

}  // namespace survsvm
