// Each fast form of a kernel against its formula, written out plainly.
#include <gtest/gtest.h>

#include "core/base/linear_algebra.hpp"
#include "core/base/simd.hpp"
#include "core/kernel/additive_features.hpp"
#include "core/kernel/gram_space.hpp"
#include "core/kernel/low_rank.hpp"
#include "core/kernel/space_cache.hpp"
#include "tests/core/draws.hpp"
#include "tests/core/support.hpp"

namespace survsvm {
namespace {

Matrix plain_gram(const Matrix& x, const auto& kernel) {
  Matrix result(x.rows(), x.rows());
  for (Index i = 0; i < x.rows(); ++i) {
    for (Index k = 0; k < x.rows(); ++k) result(i, k) = kernel(i, k);
  }
  return result;
}

/// The Gram matrix, the products and the saved function must all be those of `expected`.
void expect_space(const Space& space, const Matrix& x, const Matrix& expected, double tolerance) {
  Random random(5);
  const Vector coefficients = normal_matrix(x.rows(), 1, random);
  const Vector w = space.represent(coefficients);
  const Vector values = times(expected, coefficients);
  const double scale = values.cwiseAbs().maxCoeff();
  EXPECT_LT((space.values(w) - values).cwiseAbs().maxCoeff(), tolerance * scale);
  EXPECT_LT((evaluate(space.function(w), x) - values).cwiseAbs().maxCoeff(), tolerance * scale);
  const auto* gram = dynamic_cast<const GramSpace*>(&space);
  if (gram != nullptr) {
    const Eigen::Map<const Eigen::VectorXf> rounded(gram->rounded_column(3), x.rows());
    EXPECT_LT((rounded.cast<double>() - expected.col(3)).cwiseAbs().maxCoeff(), 5e-7 * expected.maxCoeff());
  }
  const Matrix whole = gram != nullptr ? gram->matrix() : dynamic_cast<const FeatureSpace&>(space).gram();
  EXPECT_LT((whole - expected).cwiseAbs().maxCoeff(), tolerance * expected.maxCoeff());
}

void expect_kernel(const Matrix& x, const Kernel& kernel, const Matrix& expected,
                   const std::vector<int>& categories = {}) {
  SpaceCache spaces(x, categories);
  expect_space(spaces.get({kernel, {}, 1000, 0}), x, expected, 1e-11);
}

Matrix plain_additive_gram(const Matrix& x) {
  Matrix ranks(x.rows(), x.cols());
  for (Index j = 0; j < x.cols(); ++j) {
    for (Index i = 0; i < x.rows(); ++i) {
      ranks(i, j) = (x.col(j).array() < x(i, j)).count() + 0.5 * (x.col(j).array() == x(i, j)).count();
    }
    ranks.col(j).array() -= ranks.col(j).mean();
    if (ranks.col(j).norm() > 0) ranks.col(j) *= std::sqrt(x.rows()) / ranks.col(j).norm();
  }
  return plain_gram(x, [&](Index i, Index k) {
    return x.row(i).dot(x.row(k)) / (2.0 * x.cols()) +
           (-0.5 * (ranks.row(i) - ranks.row(k)).array().square()).exp().mean();
  });
}

}  // namespace

TEST(Simd, PowersOfAHalfAreAccurate) {
  for (int step = 0; step < 5000; ++step) {
    const double y = step * 0.0117;
    EXPECT_NEAR(half_to_the<double>(broadcast(y))[1] / std::exp2(-y), 1, 1e-15);
    EXPECT_NEAR(half_to_the<float>(broadcast<float>(y))[3] / std::exp2(-static_cast<float>(y)), 1, 4e-7);
  }
  EXPECT_LT(half_to_the<double>(broadcast(kInfinity))[0], 1e-99);
}

TEST(Kernel, GaussianNarrowWideAndFarFromTheOrigin) {
  Random random(1);
  for (const Index columns : {3, 70}) {
    const Matrix x = normal_matrix(21, columns, random).array() + 1000;
    const double sigma = std::sqrt(columns);
    expect_kernel(x, {KernelType::gaussian, sigma}, plain_gram(x, [&](Index i, Index k) {
                    return std::exp(-(x.row(i) - x.row(k)).squaredNorm() / (2 * sigma * sigma));
                  }));
  }
}

TEST(Kernel, LinearAndPolynomialAsFeaturesAndAsGramMatrices) {
  Random random(2);
  for (const Index columns : {3, 70}) {
    const Matrix x = normal_matrix(19, columns, random);
    expect_kernel(x, {}, plain_gram(x, [&](Index i, Index k) { return x.row(i).dot(x.row(k)); }));
    expect_kernel(x, {KernelType::polynomial, {}, 3},
                  plain_gram(x, [&](Index i, Index k) { return std::pow(1 + x.row(i).dot(x.row(k)), 3); }));
  }
}

TEST(Kernel, ClinicalByHand) {
  // An age with range 40, and a category.
  const Matrix x{{30, 0}, {40, 2}, {70, 2}, {50, 1}};
  // Rows 1 and 2: (1 - 30/40 + 1) / 2. Rows 0 and 3: (1 - 20/40 + 0) / 2.
  const Matrix expected{
      {1, 0.375, 0, 0.25}, {0.375, 1, 0.625, 0.375}, {0, 0.625, 1, 0.25}, {0.25, 0.375, 0.25, 1}};
  expect_kernel(x, {KernelType::clinical}, expected, {1});
}

TEST(Kernel, AdditiveIsExactWithTiesAndAConstantColumn) {
  Random random(3);
  Matrix x = normal_matrix(30, 5, random);
  x.col(1) = x.col(1).array().round();
  x.col(2) = (x.col(2).array() > 1).cast<double>();
  x.col(3).setConstant(2);
  expect_space(AdditiveFeatures(x), x, plain_additive_gram(x), 1e-11);
}

TEST(Kernel, AdditiveBetweenQuantilesScoresItsRowsAsItWasFitted) {
  Random random(4);
  const Matrix x = normal_matrix(2500, 1, random);
  const AdditiveFeatures space(x);
  const Vector w = normal_matrix(space.dimension(), 1, random);
  const ScoreFunction function = space.function(w);
  EXPECT_EQ(std::get<AdditiveFunction>(function).curves[0].knots.size(), 1000);
  EXPECT_LT((evaluate(function, x) - space.values(w)).cwiseAbs().maxCoeff(), 1e-6);
  const Vector coefficients = normal_matrix(x.rows(), 1, random);
  EXPECT_NEAR(space.represent(coefficients).dot(w), coefficients.dot(space.values(w)), 1e-9);
}

TEST(Kernel, ALowRankFactorIsExactOnceItsLandmarksSpanTheKernel) {
  Random random(6);
  const Matrix x = normal_matrix(60, 2, random);
  const Kernel quadratic{KernelType::polynomial, {}, 2};
  const auto space = low_rank_features({quadratic, x, {}, {}}, 20, 20);
  EXPECT_EQ(space->dimension(), 6);
  expect_space(*space, x,
               plain_gram(x, [&](Index i, Index k) { return std::pow(1 + x.row(i).dot(x.row(k)), 2); }),
               1e-10);
}

TEST(Functionals, InvariancesEqualTheStoredSpotValues) {
  const Json stored = read_reference("fits.json")["formulas"]["gram"];
  Matrix centres(5, 3);
  centres << stored["centres"].get<Matrix>().transpose(), stored["points"].get<Matrix>().transpose();
  for (const auto& [kind, name] :
       {std::pair(Invariance::gradient, std::string("gradient")), {Invariance::averaging, "averaging"}}) {
    const GramSpace space(Functionals{{KernelType::gaussian, stored["sigma"].get<double>()},
                                      centres,
                                      {},
                                      {kind, {0, 1}, stored["sigma_p"]}});
    const Matrix& gram = space.matrix();
    const Index count = gram.rows() - 5;
    const std::string suffix = "_" + name;
    EXPECT_LT((gram.block(2, 5, 3, count) - stored[name + "_value"].get<Matrix>()).cwiseAbs().maxCoeff(),
              1e-11);
    EXPECT_LT(
        (gram.bottomRightCorner(count, count) - stored[name + suffix].get<Matrix>()).cwiseAbs().maxCoeff(),
        1e-11);
    EXPECT_LT((gram - gram.transpose()).cwiseAbs().maxCoeff(), 1e-14);
    EXPECT_LT((gram.diagonal() - space.diagonal()).cwiseAbs().maxCoeff(), 1e-14);
  }
}

}  // namespace survsvm
