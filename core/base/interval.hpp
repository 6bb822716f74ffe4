#pragma once

namespace survsvm {

/// An estimate with its confidence limits.
struct Interval {
  double estimate = 0;
  double lower = 0;
  double upper = 0;
};

}  // namespace survsvm
