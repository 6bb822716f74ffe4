#include "wasm/bindings/operations.hpp"

#include <new>

namespace survsvm {
namespace {

Operations all_operations() {
  Operations operations = model_operations();
  operations.merge(estimate_operations());
  operations.merge(analysis_operations());
  operations.merge(simulation_operations());
  operations.merge(toy_operations());
  return operations;
}

Json failure(const std::string& code, const std::string& message) {
  return {{"error", Diagnostic{code, message}}};
}

}  // namespace

Json call_operation(const std::string& name, const Json& input) {
  static const Operations operations = all_operations();
  try {
    Json result;
    result["value"] = operations.at(name)(input);
    return result;
  } catch (const Error& error) {
    return failure(error.code(), error.what());
  } catch (const Json::exception& error) {
    return failure("bad_input", "The input to " + name + " has the wrong shape: " + error.what());
  } catch (const std::bad_alloc&) {
    return failure(
        "out_of_memory",
        "There is not enough memory for this. Use fewer rows or columns, or close other programs.");
  } catch (const std::exception& error) {
    return failure("internal", name + " failed: " + error.what());
  }
}

}  // namespace survsvm
