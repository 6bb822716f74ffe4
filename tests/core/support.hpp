#pragma once

#include <fstream>
#include <string>

#include "wasm/bindings/codec.hpp"

namespace survsvm {

/// A file of tests/reference.
inline Json read_reference(const std::string& name) {
  return Json::parse(std::ifstream(std::string(REFERENCE_FOLDER) + "/" + name));
}

/// The code of the Error that `action` throws; empty if it throws none.
template <typename Action>
std::string error_code(const Action& action) {
  try {
    action();
  } catch (const Error& error) {
    return error.code();
  }
  return "";
}

}  // namespace survsvm
