#include "core/preprocess/table.hpp"

#include <algorithm>

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/base/vectors.hpp"

namespace survsvm {

Vector Table::values(int source, const Rows& chosen) const { return gather(column(source), chosen); }

Table Table::subset(const Rows& chosen, const std::vector<int>& columns) const {
  Table result{std::ssize(chosen), Vector(chosen.size() * columns.size()), {}, {}};
  for (const int source : columns) {
    result.column(result.width()) = values(source, chosen);
    result.names.push_back(names[source]);
    result.levels.push_back(levels[source]);
  }
  return result;
}

void Table::check() const {
  for (int source = 0; source < width(); ++source) {
    const bool category = is_category(source);
    const double* const begin = column(source).data();
    const double* const bad = std::find_if(begin, begin + rows, [&](double cell) {
      return std::isinf(cell) || (category && !std::isnan(cell) && (cell < 0 || cell != std::floor(cell)));
    });
    if (bad != begin + rows) {
      throw Error("bad_value", row_name(bad - begin) + " has " + to_text(*bad) + " in " + quoted(source) +
                                   ". Correct it or mark it as missing.");
    }
  }
}

}  // namespace survsvm
