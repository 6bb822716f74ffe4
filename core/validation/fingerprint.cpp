#include "core/validation/fingerprint.hpp"

#include <bit>
#include <cstdint>

#include "core/base/vectors.hpp"

namespace survsvm {

std::string fingerprint(const Dataset& data, const Rows& rows) {
  std::uint64_t hash = 0;
  const auto add = [&](const Vector& values) {
    for (const double value : values) {
      hash =
          (hash ^ (std::isnan(value) ? 1 : std::bit_cast<std::uint64_t>(value + 0.0))) * 0x9E3779B97F4A7C15U;
      hash ^= hash >> 32U;
    }
  };
  const Outcome outcome = data.outcome.subset(rows);
  add(outcome.lower);
  add(outcome.upper);
  add(to_vector(outcome.competing));
  for (int column = 0; column < data.table.width(); ++column) add(data.table.values(column, rows));
  std::string digits;
  for (unsigned shift = 0; shift < 64; shift += 4) digits += "0123456789abcdef"[(hash >> shift) & 15U];
  return digits;
}

}  // namespace survsvm
