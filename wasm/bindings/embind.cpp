// The only file that knows of JavaScript: it copies values to JSON trees and back.
#include <emscripten/bind.h>
#include <emscripten/val.h>
#include <malloc.h>

#include <cmath>
#include <cstdint>

#include "wasm/bindings/operations.hpp"

namespace survsvm {
namespace {

using emscripten::typed_memory_view;
using emscripten::val;

Json numbers_from_javascript(const val& array) {
  const auto count = array["length"].as<std::size_t>();
  std::vector<std::uint8_t> bytes(count * sizeof(double));
  val(typed_memory_view(count, reinterpret_cast<double*>(bytes.data()))).call<void>("set", array);
  return Json::binary(std::move(bytes));
}

Json from_javascript(const val& value) {
  if (value.isNumber()) return value.as<double>();
  if (value.isString()) return value.as<std::string>();
  if (value.isTrue() || value.isFalse()) return value.isTrue();
  if (value.isNull() || value.isUndefined()) return nullptr;
  if (value.instanceof(val::global("Float64Array"))) return numbers_from_javascript(value);
  if (value.isArray()) {
    Json array = Json::array();
    const auto count = value["length"].as<unsigned>();
    for (unsigned i = 0; i < count; ++i) array.push_back(from_javascript(value[i]));
    return array;
  }
  Json object = Json::object();
  const val keys = val::global("Object").call<val>("keys", value);
  const auto count = keys["length"].as<unsigned>();
  for (unsigned i = 0; i < count; ++i) {
    const val key = keys[i];
    const val field = value[key];
    if (!field.isUndefined()) object[key.as<std::string>()] = from_javascript(field);
  }
  return object;
}

val to_javascript(const Json& node) {
  if (node.is_number()) return val(node.get<double>());
  if (node.is_string()) return val(node.get_ref<const std::string&>());
  if (node.is_boolean()) return val(node.get<bool>());
  if (node.is_binary()) {
    // A view dies when the heap grows, so copy it at once.
    const auto& bytes = node.get_binary();
    const auto* numbers = reinterpret_cast<const double*>(bytes.data());
    return val(typed_memory_view(bytes.size() / sizeof(double), numbers)).call<val>("slice");
  }
  if (node.is_array()) {
    val array = val::array();
    unsigned position = 0;
    for (const Json& item : node) array.set(position++, to_javascript(item));
    return array;
  }
  if (node.is_null()) return val::null();
  val object = val::object();
  for (const auto& [key, field] : node.items()) object.set(key, to_javascript(field));
  return object;
}

val call(const std::string& name, const val& input) {
  return to_javascript(call_operation(name, from_javascript(input)));
}

/// Bytes now allocated, and the most that the heap has held.
val heap() {
  const auto usage = mallinfo();
  return to_javascript({{"used", usage.uordblks}, {"peak", usage.usmblks}});
}

}  // namespace

EMSCRIPTEN_BINDINGS(survsvm) {
  emscripten::function("call", &call);
  emscripten::function("heap", &heap);
}

}  // namespace survsvm
