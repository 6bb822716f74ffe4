#include "core/solver/working_set.hpp"

#include <algorithm>
#include <cmath>

#include "core/base/simd.hpp"

namespace survsvm {
namespace {

using Floats = Lanes<float>;
using Slots = Lanes<std::uint32_t>;

/// Stands for infinity, whose low bits cannot carry a slot.
constexpr double kBlocked = 1e18;
constexpr std::uint32_t kSlotMask = 2047;

/// A running arg-max in one instruction per vector: each value carries its slot in its lowest bits.
class ArgMax {
 public:
  explicit ArgMax(Index first) : slots_(Slots{0, 1, 2, 3} + static_cast<std::uint32_t>(first)) {}

  void offer(Floats values) {
    best_ = larger(best_, std::bit_cast<Floats>((std::bit_cast<Slots>(values) & ~kSlotMask) | slots_));
    slots_ += 4;
  }
  [[nodiscard]] float value() const { return largest_lane(best_); }
  [[nodiscard]] int slot() const {
    return static_cast<int>(std::bit_cast<std::uint32_t>(value()) & kSlotMask);
  }

 private:
  Slots slots_;
  Floats best_ = broadcast(-std::numeric_limits<float>::infinity());
};

}  // namespace

void WorkingSet::choose_members(const Rows& paired, const Rows& single) {
  Rows members = paired;
  paired_slots_ = round_up(std::ssize(paired), 4);
  members.resize(paired_slots_, -1);
  members.insert(members.end(), single.begin(), single.end());
  members.resize(round_up(std::ssize(members), 4), -1);
  if (members == members_) return;
  members_ = std::move(members);
  const Index size = std::ssize(members_);
  if (columns_.rows() < size) columns_.resize(size, size);
  has_column_.assign(size, false);
  zeros_.assign(size, 0);
  plus_.assign(size, 0);
  minus_.clear();
  diagonal_.assign(size, 1);
  const Vector& atom_diagonal = space_.diagonal();
  for (int slot = 0; slot < size; ++slot) {
    if (members_[slot] < 0) continue;
    const auto [plus, minus] = terms_[members_[slot]].u;
    plus_[slot] = plus;
    diagonal_[slot] = static_cast<float>(atom_diagonal[plus]);
    if (minus < 0) continue;
    minus_.resize(size, -1);
    minus_[slot] = minus;
    diagonal_[slot] += static_cast<float>(atom_diagonal[minus]) - 2 * space_.rounded_column(plus)[minus];
  }
  least_curvature_ = 1e-6F * static_cast<float>(atom_diagonal.mean());
  for (float& entry : diagonal_) entry = std::max(entry, least_curvature_);
}

void WorkingSet::set_bounds(int slot, double a) {
  const Term& term = terms_[members_[slot]];
  rise_[slot] = static_cast<float>(std::max(bound_when_rising(term, a) - start_[slot], -kBlocked));
  fall_[slot] = static_cast<float>(std::min(bound_when_falling(term, a) - start_[slot], kBlocked));
}

const float* WorkingSet::column(int slot) {
  float* const result = columns_.col(slot).data();
  if (has_column_[slot]) return result;
  has_column_[slot] = true;
  const Index size = std::ssize(members_);
  const int* const plus = plus_.data();
  const float* atom = space_.rounded_column(plus[slot]);
#pragma unroll 4
  for (Index k = 0; k < size; ++k) result[k] = atom[plus[k]];
  if (minus_.empty()) return result;
  for (Index k = paired_slots_; k < size; ++k) result[k] -= minus_[k] < 0 ? 0 : atom[minus_[k]];
  if (minus_[slot] < 0) return result;
  atom = space_.rounded_column(minus_[slot]);
  for (Index k = 0; k < size; ++k) result[k] -= Contrast{plus[k], minus_[k]}.of(atom);
  return result;
}

int WorkingSet::shift_gradient(float step, const float* plus, const float* minus) {
  float* const drift = drift_.data();
  const float* const rise = rise_.data();
  const auto shift = [&](Index k) {
    const Floats moved = load(drift + k) - step * (load(plus + k) - load(minus + k));
    store(drift + k, moved);
    return moved;
  };
  ArgMax best(0);
  const Index paired = paired_slots_;
  const Index size = std::ssize(members_);
#pragma unroll 2
  for (Index k = 0; k < paired; k += 4) best.offer(shift(k) + load(rise + k));
  for (Index k = paired; k < size; k += 4) shift(k);
  return best.slot();
}

WorkingSet::Move WorkingSet::best_pair(int rising) {
  if (paired_slots_ == 0 || members_[rising] < 0) return {};
  const float* const shared = column(rising);
  const float* const drift = drift_.data();
  const float* const fall = fall_.data();
  const float* const diagonal = diagonal_.data();
  const float top = drift[rising] + rise_[rising];
  const float own = diagonal[rising];
  const Floats least = broadcast(least_curvature_);
  const Index paired = paired_slots_;
  ArgMax best(0);
  Floats violation{};
#pragma unroll 2
  for (Index k = 0; k < paired; k += 4) {
    const Floats slope = larger(top - (load(drift + k) + load(fall + k)), Floats{});
    const Floats twice = load(shared + k) + load(shared + k);
    best.offer(slope * slope / larger(own + load(diagonal + k) - twice, least));
    violation = larger(violation, slope);
  }
  return {rising, best.slot(), best.value(), largest_lane(violation)};
}

WorkingSet::Move WorkingSet::best_single() const {
  const Index size = std::ssize(members_);
  if (size == paired_slots_) return {};
  ArgMax best(paired_slots_);
  Floats violation{};
  for (Index k = paired_slots_; k < size; k += 4) {
    const Floats drift = load(&drift_[k]);
    const Floats slope = larger(larger(drift + load(&rise_[k]), -(drift + load(&fall_[k]))), Floats{});
    best.offer(slope * slope / load(&diagonal_[k]));
    violation = larger(violation, slope);
  }
  const int slot = best.slot();
  const bool rises = drift_[slot] + rise_[slot] > 0;
  return {rises ? slot : -1, rises ? -1 : slot, best.value(), largest_lane(violation)};
}

int WorkingSet::improve(const Rows& paired, const Rows& single, const Vector& u, double reduction,
                        Vector& multipliers) {
  choose_members(paired, single);
  const Index size = std::ssize(members_);
  start_.resize(size);
  drift_.assign(size, 0);
  rise_.assign(size, -kBlocked);
  fall_.assign(size, kBlocked);
  for (int slot = 0; slot < size; ++slot) {
    if (members_[slot] < 0) continue;
    start_[slot] = u[members_[slot]];
    set_bounds(slot, multipliers[members_[slot]]);
  }

  int rising = shift_gradient(0, zeros_.data(), zeros_.data());
  double enough = 0;
  int steps = 0;
  for (; steps < 20 * size; ++steps) {
    const Move pair = best_pair(rising);
    const Move alone = best_single();
    const float violation = std::max(pair.violation, alone.violation);
    if (steps == 0) enough = std::max(reduction * violation, 1e-15);
    if (!(violation > enough)) break;
    const auto [up, down, gain, unused] = pair.gain > alone.gain ? pair : alone;

    // The best step along the move, cut short where a multiplier meets its bound or, in a band, zero.
    const float* const plus = up < 0 ? zeros_.data() : column(up);
    const float* const minus = down < 0 ? zeros_.data() : column(down);
    double slope = 0;
    double curvature = 0;
    double room = kInfinity;
    std::array<double, 2> limits{};
#pragma unroll
    for (const int side : {0, 1}) {
      const int slot = side == 0 ? up : down;
      if (slot < 0) continue;
      const double sign = side == 0 ? 1 : -1;
      const Term& term = terms_[members_[slot]];
      const double a = sign * multipliers[members_[slot]];
      slope += sign * (drift_[slot] + (side == 0 ? rise_ : fall_)[slot]);
      curvature += diagonal_[slot] - (side == 0 ? minus : plus)[slot];
      limits[side] = a < 0 && term.lower != term.upper ? 0 : term.cost;
      room = std::min(room, limits[side] - a);
    }
    // Overshooting a little undoes the zigzag of a hard problem, and halves its steps; any factor below 2
    // gains.
    const double overshoot = std::min(1.1 + 0.2 * ++total_steps_ / terms_.size(), 1.6);
    const double step = std::min(overshoot * slope / std::max<double>(curvature, least_curvature_), room);
    if (!(step > 0)) break;
#pragma unroll
    for (const int side : {0, 1}) {
      const int slot = side == 0 ? up : down;
      if (slot < 0) continue;
      const double sign = side == 0 ? 1 : -1;
      double& a = multipliers[members_[slot]];
      a = limits[side] - sign * a <= step * (1 + 1e-14) ? sign * limits[side] : a + sign * step;
      set_bounds(slot, a);
    }
    rising = shift_gradient(static_cast<float>(step), plus, minus);
  }
  return steps;
}

}  // namespace survsvm
