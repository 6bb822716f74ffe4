#include "core/kernel/space_cache.hpp"

#include <algorithm>
#include <utility>

#include "core/base/error.hpp"
#include "core/base/linear_algebra.hpp"
#include "core/base/text.hpp"
#include "core/kernel/additive_features.hpp"
#include "core/kernel/gram_space.hpp"
#include "core/kernel/low_rank.hpp"

namespace survsvm {
namespace {

/// The most numbers in one matrix of features: 1 GB.
constexpr double kMostFeatureEntries = 125e6;
constexpr Index kLowestRank = 64;
/// Beyond this many features, distances are cheaper through a matrix product than row by row.
constexpr Index kWideTable = 64;
/// The most rows whose Gram matrix is computed whole just because the table is wide.
constexpr Index kMostWholeRows = 5000;

/// A Newton step costs rows x dimension^2 with features, and about rows^3 with a Gram matrix.
bool features_are_cheaper(double dimension, Index rows) {
  return dimension <= std::max<double>(64, 0.5 * rows);
}

std::unique_ptr<Space> features_or_gram(std::unique_ptr<FeatureSpace> features, Index most_gram_atoms) {
  if (features_are_cheaper(features->dimension(), features->atoms()) ||
      features->atoms() > std::min(most_gram_atoms, kMostWholeRows)) {
    return features;
  }
  const std::shared_ptr<FeatureSpace> shared = std::move(features);
  return std::make_unique<GramSpace>(shared->gram(), [shared](const Vector& coefficients) {
    return shared->function(shared->represent(coefficients));
  });
}

std::unique_ptr<DenseFeatures> monomial_features(const Matrix& x, int degree) {
  return std::make_unique<DenseFeatures>(monomials(x, degree),
                                         [degree](const Vector& w) { return WeightedSum{degree, w}; });
}

Functionals functionals_at(const Matrix& x, const std::vector<int>& categories, const Kernel& kernel,
                           const Invariances& invariances) {
  Functionals result{kernel, x, {}, invariances};
  if (kernel.type == KernelType::clinical) {
    result.ranges = x.colwise().maxCoeff() - x.colwise().minCoeff();
    for (const int column : categories) result.ranges[column] = 0;
  }
  return result;
}

}  // namespace

std::unique_ptr<FeatureSpace> few_column_features(const Matrix& x, const Kernel& kernel) {
  if (kernel.type == KernelType::linear) return std::make_unique<DenseFeatures>(x);
  if (kernel.type == KernelType::additive) return std::make_unique<AdditiveFeatures>(x);
  if (kernel.degree) return monomial_features(x, *kernel.degree);
  const auto rank = static_cast<Index>(std::min<double>(2000, 0.5 * kMostFeatureEntries / x.rows()));
  return low_rank_features(functionals_at(x, {}, kernel, {}), 2 * kMostWholeRows, rank);
}

const Space& SpaceCache::get(const SpaceRequest& request) {
  if (!holds(request)) {
    space_.reset();
    rank_.reset();
    space_ = make(request);
    request_ = request;
  }
  return *space_;
}

std::unique_ptr<Space> SpaceCache::make(const SpaceRequest& request) {
  const Kernel& kernel = request.kernel;
  if (kernel.type == KernelType::linear)
    return features_or_gram(std::make_unique<DenseFeatures>(x_), request.most_gram_atoms);
  if (kernel.type == KernelType::additive) {
    return features_or_gram(std::make_unique<AdditiveFeatures>(x_), request.most_gram_atoms);
  }
  if (const auto degree = kernel.degree) {
    const double count = monomial_count(x_.cols(), *degree);
    if (features_are_cheaper(count, x_.rows()) && count <= 1000 && count * x_.rows() <= kMostFeatureEntries) {
      return monomial_features(x_, *degree);
    }
  }
  const Index atoms = request.invariances.atoms_with(x_);
  if (atoms <= request.most_gram_atoms) {
    Functionals functionals = functionals_at(x_, categories_, kernel, request.invariances);
    if (kernel.sigma && x_.cols() > kWideTable && atoms == x_.rows() && atoms <= kMostWholeRows) {
      return from_distances(std::move(functionals));
    }
    return std::make_unique<GramSpace>(std::move(functionals));
  }
  const auto rank = static_cast<Index>(std::min<double>(request.rank, kMostFeatureEntries / atoms));
  if (rank < std::min(kLowestRank, request.rank)) {
    throw Error("too_large", "This kernel fit has " + to_text(atoms) +
                                 " rows and invariances, and memory allows " +
                                 to_text(kMostFeatureEntries / kLowestRank) +
                                 ". Use the linear or additive kernel, or fewer rows or columns.");
  }
  auto features = low_rank_features(functionals_at(x_, categories_, kernel, request.invariances), rank, rank);
  rank_ = static_cast<int>(features->dimension());
  return features;
}

std::unique_ptr<Space> SpaceCache::from_distances(Functionals functionals) {
  if (distances_.size() == 0) {
    distances_ = squared_distances(x_);
    symmetrise(distances_);
  }
  const double sigma = functionals.kernel.sigma.value_or(1);
  // The floor keeps later products from being subnormal.
  Matrix gram = (distances_.array() / (-2 * sigma * sigma)).max(-230).exp();
  return std::make_unique<GramSpace>(std::move(functionals), std::move(gram));
}

}  // namespace survsvm
