#pragma once

#include <map>

#include "core/models/descriptor.hpp"

namespace survsvm {

/// Checks specs against their descriptors, and fills in defaults from one training set.
class SpecResolver {
 public:
  /// `data` is sorted by time and must outlive this.
  explicit SpecResolver(const TrainingSet& data) : data_(data) {}

  /// With every parameter and kernel setting. Throws for one that is unknown or out of range.
  /// If `relative`, the numbers given are multiples of their units, and sigma of the median distance.
  ModelSpec resolve(ModelSpec spec, bool relative);

 private:
  void resolve_kernel(const Descriptor& model, ModelSpec& spec, bool relative);
  double size_of(Unit unit, const ModelSpec& spec);
  [[nodiscard]] double measure(Unit unit) const;

  const TrainingSet& data_;
  std::map<Unit, double> sizes_;
  std::optional<double> median_distance_;
};

}  // namespace survsvm
