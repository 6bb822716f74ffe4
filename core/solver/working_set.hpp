#pragma once

#include <vector>

#include "core/kernel/gram_space.hpp"
#include "core/solver/hinge_problem.hpp"

namespace survsvm {

/// The bound that a term works against when its multiplier rises; minus infinity if it cannot rise.
inline double bound_when_rising(const Term& term, double a) {
  return a >= term.cost ? -kInfinity : (a >= 0 ? term.lower : term.upper);
}

/// The same when it falls; plus infinity if it cannot.
inline double bound_when_falling(const Term& term, double a) {
  return a <= -term.cost ? kInfinity : (a <= 0 ? term.upper : term.lower);
}

/// The inner loop of SMO: improves the dual over a few terms, in single precision and SIMD, the rest being
/// fixed.
///
/// Terms that share the intercept move in pairs, chosen by their second-order gain (Fan, Chen and Lin 2005);
/// the others move alone. The gradient is held relative to its value at the start, so single precision limits
/// only what one call gains, and repeated calls reach any accuracy.
class WorkingSet {
 public:
  static constexpr Index kMostTerms = 2040;

  WorkingSet(const GramSpace& space, const std::vector<Term>& terms) : space_(space), terms_(terms) {}

  /// Changes `multipliers` until the largest violation of optimality has shrunk by `reduction`, and returns
  /// the number of steps. `paired` and `single` list terms; `u` holds every term's value, intercept included.
  int improve(const Rows& paired, const Rows& single, const Vector& u, double reduction, Vector& multipliers);

 private:
  struct Move {
    int rising = -1;
    int falling = -1;
    float gain = 0;
    float violation = 0;
  };

  void choose_members(const Rows& paired, const Rows& single);
  void set_bounds(int slot, double a);
  const float* column(int slot);
  [[nodiscard]] Move best_pair(int rising);
  [[nodiscard]] Move best_single() const;
  /// Returns the paired slot that now gains most by rising.
  int shift_gradient(float step, const float* plus, const float* minus);

  const GramSpace& space_;
  const std::vector<Term>& terms_;
  /// Each slot's term, or -1 for padding. Paired terms come first.
  Rows members_;
  Index paired_slots_ = 0;
  Rows plus_, minus_;
  std::vector<double> start_;
  /// A slot gains `drift + rise` per unit that it rises, and loses `drift + fall` per unit that it falls.
  std::vector<float> drift_, rise_, fall_, diagonal_, zeros_;
  float least_curvature_ = 0;
  double total_steps_ = 0;
  Eigen::MatrixXf columns_;
  std::vector<bool> has_column_;
};

}  // namespace survsvm
