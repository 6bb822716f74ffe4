#include "core/base/random.hpp"

#include <utility>

#include "core/base/distributions.hpp"

namespace survsvm {

Random::Random(std::uint64_t seed, std::initializer_list<std::uint64_t> stream) : engine_(seed) {
  for (const std::uint64_t part : stream) engine_.seed(engine_() + part);
}

double Random::uniform() { return (static_cast<double>(engine_() >> 12U) + 0.5) * 0x1p-52; }

double Random::normal() { return normal_quantile(uniform()); }

Index Random::below(Index count) { return static_cast<Index>(engine_() % static_cast<std::uint64_t>(count)); }

void Random::shuffle(Rows& rows) {
  for (auto i = std::ssize(rows); i > 1; --i) std::swap(rows[i - 1], rows[below(i)]);
}

}  // namespace survsvm
