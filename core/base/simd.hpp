// 128-bit vectors through the compiler's own vector types: one source for SSE, NEON and WebAssembly SIMD.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <numbers>
#include <type_traits>

#include "core/base/types.hpp"

namespace survsvm {

template <typename T>
using Lanes [[gnu::vector_size(16)]] = T;

template <typename T>
inline constexpr Index kLanes = 16 / sizeof(T);

constexpr Index round_up(Index count, Index multiple) { return (count + multiple - 1) / multiple * multiple; }

template <typename T>
Lanes<T> load(const T* from) {
  Lanes<T> lanes;
  std::memcpy(&lanes, from, sizeof lanes);
  return lanes;
}

template <typename T>
void store(T* to, Lanes<T> lanes) {
  std::memcpy(to, &lanes, sizeof lanes);
}

template <typename T>
Lanes<T> broadcast(T value) {
  return value - Lanes<T>{};
}

// Written as comparisons, these are one instruction each; the IEEE forms are many.
template <typename V>
V larger(V a, V b) {
  return a < b ? b : a;
}

template <typename V>
V smaller(V a, V b) {
  return b < a ? b : a;
}

inline float largest_lane(Lanes<float> v) { return larger(larger(v[0], v[1]), larger(v[2], v[3])); }

/// 2^-y for y >= 0, to the last bit or two. It levels off far below anything that counts in a sum, so that
/// no later product is subnormal.
template <typename T>
Lanes<T> half_to_the(Lanes<T> y) {
  constexpr bool kSingle = std::is_same_v<T, float>;
  using Bits = Lanes<std::conditional_t<kSingle, std::uint32_t, std::uint64_t>>;
  constexpr int kDegree = kSingle ? 6 : 12;
  constexpr int kMantissa = kSingle ? 23 : 52;
  constexpr T kRounder = kSingle ? 0x1.8p23 : 0x1.8p52;
  constexpr auto kSeries = [] {
    std::array<T, kDegree + 1> series{};
    double term = 1;
    for (int k = 0; k <= kDegree; ++k) {
      series[k] = static_cast<T>(term);
      term *= -std::numbers::ln2 / (k + 1);
    }
    return series;
  }();
  y = smaller(y, broadcast<T>(kSingle ? 60 : 330));
  const Lanes<T> rounded = y + kRounder;  // its low bits now hold the nearest integer
  const Lanes<T> rest = y - (rounded - kRounder);
  Lanes<T> sum = broadcast(kSeries[kDegree]);
#pragma unroll
  for (int k = kDegree - 1; k >= 0; --k) sum = sum * rest + kSeries[k];
  return std::bit_cast<Lanes<T>>(std::bit_cast<Bits>(sum) - (std::bit_cast<Bits>(rounded) << kMantissa));
}

}  // namespace survsvm
