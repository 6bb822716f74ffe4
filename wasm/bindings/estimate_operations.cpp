#include "wasm/bindings/operations.hpp"

namespace survsvm {

Operations estimate_operations() { return {}; }

}  // namespace survsvm
