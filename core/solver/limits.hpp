#pragma once

namespace survsvm {

/// Every solver stops after about this many nanoseconds of estimated work, and reports the gap that is left.
inline constexpr double kMostWork = 120e9;

/// The most atoms for which Newton's method holds a Gram matrix: 200 MB.
inline constexpr int kMostNewtonAtoms = 5000;

/// The most atoms for which SMO keeps every column that it has used: 580 MB.
inline constexpr int kMostSmoAtoms = 12'000;

/// Below this tolerance a fit is meant to be exact. A gap of g only bounds the error in f by sqrt(2 g
/// objective), so solvers then take the step or two that bring the gap down to rounding.
inline constexpr double kExactTolerance = 1e-6;

inline double gap_to_aim_for(double tolerance) {
  return tolerance < kExactTolerance ? tolerance / 1000 : tolerance;
}

}  // namespace survsvm
