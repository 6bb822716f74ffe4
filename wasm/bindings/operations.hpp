// Everything that JavaScript can ask of the core: stateless functions from one plain value to another.
#pragma once

#include <map>
#include <string>

#include "wasm/bindings/codec.hpp"

namespace survsvm {

using Operations = std::map<std::string, Json (*)(const Json& input)>;

Operations model_operations();
Operations estimate_operations();
Operations analysis_operations();
Operations simulation_operations();
Operations toy_operations();

/// Returns `{value}`, or `{error: {code, message}}`; no exception leaves it.
Json call_operation(const std::string& name, const Json& input);

}  // namespace survsvm
