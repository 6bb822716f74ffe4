#pragma once

#include <memory>
#include <optional>

#include "core/kernel/space.hpp"

namespace survsvm {

/// What a solver needs of a space.
struct SpaceRequest {
  /// With its settings filled in.
  Kernel kernel;
  Invariances invariances;
  /// The most atoms whose Gram matrix the solver can afford.
  Index most_gram_atoms = 0;
  /// The rank of the factor that replaces a larger one.
  Index rank = 0;

  bool operator==(const SpaceRequest&) const = default;
};

/// Picks the cheapest form of a kernel's space on one set of rows, and keeps it for the next fit.
class SpaceCache {
 public:
  /// Both arguments must outlive this. `categories` lists the columns that hold category codes.
  SpaceCache(const Matrix& x, const std::vector<int>& categories) : x_(x), categories_(categories) {}

  /// Valid until the next call with another request.
  const Space& get(const SpaceRequest& request);
  [[nodiscard]] bool holds(const SpaceRequest& request) const { return space_ && request == request_; }
  /// The rank of the last space, if it is an approximation.
  [[nodiscard]] std::optional<int> approximation_rank() const { return rank_; }

 private:
  std::unique_ptr<Space> make(const SpaceRequest& request);
  std::unique_ptr<Space> from_distances(Functionals functionals);

  const Matrix& x_;
  const std::vector<int>& categories_;
  SpaceRequest request_;
  std::unique_ptr<Space> space_;
  std::optional<int> rank_;
  Matrix distances_;
};

/// Explicit features for any kernel on a column or two, where a small factor is exact to rounding.
/// `x` must outlive the result.
std::unique_ptr<FeatureSpace> few_column_features(const Matrix& x, const Kernel& kernel);

}  // namespace survsvm
