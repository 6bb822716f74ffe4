#include "core/kernel/kernel_rows.hpp"

#include <algorithm>
#include <cmath>

#include "core/base/linear_algebra.hpp"
#include "core/base/order.hpp"
#include "core/base/simd.hpp"
#include "core/base/vectors.hpp"

namespace survsvm {
namespace {

constexpr Index kVectorsPerTile = 4;

/// out = finish(sum over features j of term(centre_j, point_j, j)), for every centre.
template <typename T>
void sum_over_features(const std::vector<T>& tiles, const std::vector<T>& point, Index count, T* out,
                       const auto& term, const auto& finish) {
  const T* tile = tiles.data();
  const Index features = std::ssize(point);
  for (const T* const end = out + count; out < end; out += kVectorsPerTile * kLanes<T>) {
    std::array<Lanes<T>, kVectorsPerTile> sums{};
#pragma unroll 2
    for (Index j = 0; j < features; ++j, tile += kVectorsPerTile * kLanes<T>) {
      const Lanes<T> coordinate = broadcast(point[j]);
#pragma unroll
      for (Index v = 0; v < kVectorsPerTile; ++v) sums[v] += term(load(tile + v * kLanes<T>), coordinate, j);
    }
#pragma unroll
    for (Index v = 0; v < kVectorsPerTile; ++v) store(out + v * kLanes<T>, finish(sums[v]));
  }
}

}  // namespace

template <typename T>
KernelRows<T>::KernelRows(const Kernel& kernel, const Matrix& centres, const Vector& ranges)
    : type_(kernel.type),
      degree_(kernel.degree.value_or(1)),
      count_(centres.rows()),
      shift_(Vector::Zero(centres.cols())),
      scale_(Vector::Ones(centres.cols())),
      tiles_(round_up(count_, kRowPadding) * centres.cols()) {
  constexpr Index kWidth = kVectorsPerTile * kLanes<T>;
  const Index features = centres.cols();
  for (Index j = 0; j < features; ++j) {
    if (type_ != KernelType::polynomial && count_ > 0) shift_[j] = centres.col(j).mean();
    if (type_ == KernelType::gaussian) {
      scale_[j] = std::sqrt(std::numbers::log2e / 2) / kernel.sigma.value_or(1);
    } else if (type_ == KernelType::clinical) {
      // Two category codes differ by at least 1, so min(2 |difference|, 1) says whether they differ.
      scale_[j] = ranges[j] > 0 ? 1 / ranges[j] : 2;
      caps_.push_back(ranges[j] > 0 ? std::numeric_limits<T>::infinity() : 1);
    }
    for (Index i = 0; i < count_; ++i) {
      const double coordinate = (centres(i, j) - shift_[j]) * scale_[j];
      reach_ = std::max(reach_, std::abs(coordinate));
      tiles_[(i / kWidth * features + j) * kWidth + i % kWidth] = static_cast<T>(coordinate);
    }
  }
}

template <typename T>
void KernelRows<T>::fill(const PointView& point, T* out) const {
  using V = Lanes<T>;
  std::vector<T> scaled(point.size());
  for (Index j = 0; j < point.size(); ++j) scaled[j] = static_cast<T>((point[j] - shift_[j]) * scale_[j]);
  if (type_ == KernelType::gaussian) {
    sum_over_features(
        tiles_, scaled, count_, out, [](V x, V z, Index) { return (x - z) * (x - z); },
        [](V sum) { return half_to_the<T>(sum); });
  } else if (type_ == KernelType::clinical) {
    const T share = T{1} / static_cast<T>(point.size());
    sum_over_features(
        tiles_, scaled, count_, out,
        [&](V x, V z, Index j) { return smaller(larger(x - z, z - x), broadcast(caps_[j])); },
        [&](V sum) { return T{1} - sum * share; });
  } else {
    sum_over_features(
        tiles_, scaled, count_, out, [](V x, V z, Index) { return x * z; },
        [&](V sum) {
          V power = sum + T{1};
          for (int k = 1; k < degree_; ++k) power *= sum + T{1};
          return power;
        });
  }
}

template class KernelRows<float>;
template class KernelRows<double>;

Matrix squared_distances(const Matrix& x) {
  constexpr Index kColumnsAtOnce = 512;
  Matrix result = Matrix::Zero(x.rows(), x.rows());
  for (Index first = 0; first < x.cols(); first += kColumnsAtOnce) {
    Matrix centred = x.middleCols(first, std::min(kColumnsAtOnce, x.cols() - first));
    for (auto column : centred.colwise()) column.array() -= column.mean();
    add_row_products(centred, -2, result);
  }
  const Vector norms = result.diagonal() / -2;
  for (Index j = 0; j < x.rows(); ++j) {
    for (Index i = j; i < x.rows(); ++i) {
      const double distance = result(i, j) + norms[i] + norms[j];
      result(i, j) = distance > 1e-14 * (norms[i] + norms[j]) ? distance : 0;
    }
  }
  return result;
}

double median_distance(const Matrix& x) {
  const Matrix distances = squared_distances(x(evenly_spaced(x.rows(), 256), Eigen::placeholders::all));
  Vector positive = values_where(distances.reshaped(), [](double distance) { return distance > 0; });
  return positive.size() == 0 ? 1 : std::sqrt(quantile(std::move(positive), 0.5));
}

}  // namespace survsvm
