#pragma once

#include <functional>
#include <memory>

#include "core/kernel/dense_features.hpp"

namespace survsvm {

/// K is about F F', exactly so in the pivots' columns.
struct PartialCholesky {
  Matrix factor;
  Rows pivots;
};

/// Takes the largest remaining diagonal entry as the next pivot, until none exceeds `tolerance` times the
/// largest at the start or the rank is `most`. It reads only the pivots' columns.
PartialCholesky partial_cholesky(Vector diagonal, const std::function<Vector(Index)>& column,
                                 double tolerance, Index most);

/// The functions spanned by kernels at up to `rank` landmarks (the Nystrom method), picked from `candidates`
/// evenly spaced centres. Takes atoms x rank memory.
std::unique_ptr<DenseFeatures> low_rank_features(const Functionals& functionals, Index candidates,
                                                 Index rank);

}  // namespace survsvm
