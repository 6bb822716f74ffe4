cmake_minimum_required(VERSION 4.0)
project(survsvm LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_UNITY_BUILD_RELOCATABLE ON)
option(SURVSVM_QUICK_LINK "Skip Binaryen: a larger and slower module that links in seconds" OFF)

find_package(Eigen3 REQUIRED NO_MODULE)
find_package(nlohmann_json REQUIRED)

# Each folder compiles as one unit, so that Eigen is parsed once per folder and not once per file.
# File-local names must therefore be unique within their folder.
function(survsvm_sources target)
  list(TRANSFORM ARGN APPEND /*.cpp)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${ARGN})
  if(NOT EMSCRIPTEN)
    list(FILTER sources EXCLUDE REGEX "/embind\\.cpp$")
  endif()
  foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
  target_sources(${target} PRIVATE ${sources})
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
endfunction()

# The folders that hold the hot loops are compiled for speed. The rest is compiled for size, since a visitor
# downloads it before the first curve.
add_library(numerics STATIC)
survsvm_sources(numerics core/base core/data core/estimators core/preprocess core/kernel core/solver core/metrics)
add_library(core STATIC)
survsvm_sources(core core/models core/calibration core/pipeline core/validation core/simulate)
target_link_libraries(core PUBLIC numerics)
target_include_directories(numerics PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(numerics PUBLIC Eigen3::Eigen)
# -msse4.2 is what turns Eigen's packets on in WebAssembly. Never add -ffast-math or relaxed SIMD: together
# they miscompile silently, and infinite bounds are part of every problem.
target_compile_options(numerics PUBLIC -Wall -Wextra -Wno-sign-compare -Wno-missing-field-initializers -Werror
                                   -ffp-contract=off -ffile-prefix-map=${PROJECT_SOURCE_DIR}=.)

if(EMSCRIPTEN)
  # Unrolling every loop would add 27 kB to the download. The few that gain by it ask with a pragma.
  target_compile_options(numerics PUBLIC -fwasm-exceptions -msimd128 -msse4.2 -DNDEBUG PRIVATE -O2 -fno-unroll-loops)
  target_compile_options(core PRIVATE -Os)
  add_executable(module)
  survsvm_sources(module wasm/bindings)
  target_compile_options(module PRIVATE -Oz)
  target_link_libraries(module PRIVATE core nlohmann_json::nlohmann_json)
  # Eigen puts temporaries of up to 128 kB on the stack, whose default size is 64 kB.
  target_link_options(module PRIVATE $<IF:$<BOOL:${SURVSVM_QUICK_LINK}>,-O1,-Os> -fwasm-exceptions -msimd128
    -lembind -sMODULARIZE -sEXPORT_ES6 -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB -sSTACK_SIZE=1MB
    -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT -sFILESYSTEM=0 -Wno-version-check "SHELL:--emit-tsd core.d.ts")
  set_target_properties(module PROPERTIES OUTPUT_NAME core
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_SOURCE_DIR}/wasm/generated)
else()
  find_package(GTest REQUIRED)
  target_compile_options(numerics PUBLIC -fsanitize=address,undefined -fno-sanitize-recover=all -gline-tables-only)
  target_link_options(numerics PUBLIC -fsanitize=address,undefined -fuse-ld=lld)
  add_executable(core_tests)
  survsvm_sources(core_tests tests/core wasm/bindings)
  target_compile_definitions(core_tests PRIVATE REFERENCE_FOLDER="tests/reference")
  target_link_libraries(core_tests PRIVATE core nlohmann_json::nlohmann_json GTest::gtest_main)
endif()
