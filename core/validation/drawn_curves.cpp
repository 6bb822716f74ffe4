#include "core/validation/drawn_curves.hpp"

#include "core/base/steps.hpp"
#include "core/base/vectors.hpp"

namespace survsvm {
namespace {

constexpr int kDrawnSteps = 600;

/// Spaced by time and by height alike.
Rows drawn_steps(const Vector& time, const Vector& height) {
  if (time.size() == 0) return {};
  const auto progress = [](const Vector& values) -> Vector {
    const Vector moved = (values.array() - values[0]).abs();
    return moved / std::max(moved.maxCoeff(), std::numeric_limits<double>::min());
  };
  return thinned_steps((progress(time) + progress(height)) / 2, kDrawnSteps);
}

void thin(Curve& curve) {
  const Rows kept = drawn_steps(curve.time, curve.estimate);
  curve = {gather(curve.time, kept), gather(curve.estimate, kept), gather(curve.lower, kept),
           gather(curve.upper, kept)};
}

}  // namespace

GroupCurves thinned(GroupCurves curves) {
  for (GroupCurve& group : curves.groups) {
    thin(group.curve);
    for (Curve& curve : group.competing) thin(curve);
    const Rows marks = drawn_steps(group.censored_time, group.censored_estimate);
    group.censored_time = gather(group.censored_time, marks);
    group.censored_estimate = gather(group.censored_estimate, marks);
  }
  return curves;
}

}  // namespace survsvm
