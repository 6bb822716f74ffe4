#include "wasm/bindings/operations.hpp"

namespace survsvm {

Operations analysis_operations() { return {}; }

}  // namespace survsvm
