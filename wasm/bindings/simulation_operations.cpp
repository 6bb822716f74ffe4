#include "wasm/bindings/operations.hpp"

namespace survsvm {

Operations simulation_operations() { return {}; }

}  // namespace survsvm
