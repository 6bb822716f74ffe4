#pragma once

#include "core/data/column.hpp"
#include "core/data/outcome.hpp"
#include "wasm/bindings/codec.hpp"

namespace survsvm {

SURVSVM_FIELDS(Column, name, values, levels)

/// `{time, event, competing?}` or `{lower, upper}`, checked on the way in.
inline void from_json(const Json& node, Outcome& outcome) {
  if (node.contains("lower") && node.contains("upper")) {
    outcome = Outcome::from_bounds(node.at("lower").get<Vector>(), node.at("upper").get<Vector>());
    return;
  }
  if (!node.contains("time") || !node.contains("event")) {
    throw Error("bad_input", "An outcome is { time, event } or { lower, upper }.");
  }
  Vector causes;
  read_field(node, "competing", causes);
  if (!(causes.array() == causes.array().round() && causes.array().abs() < 1000).all()) {
    throw Error("bad_event", "Competing causes are numbered 1, 2, and so on, with 0 for none.");
  }
  outcome = Outcome::from_times(node.at("time").get<Vector>(), node.at("event").get<Vector>(),
                                {causes.begin(), causes.end()});
}

}  // namespace survsvm
