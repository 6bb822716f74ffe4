#include "wasm/bindings/data_codec.hpp"
#include "wasm/bindings/operations.hpp"

namespace survsvm {

Operations model_operations() {
  return {{"describe", [](const Json&) { return Json::array(); }}};
}

}  // namespace survsvm
