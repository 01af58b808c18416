find_package(Catch2 3 REQUIRED)
include(Catch)

function(add_test_program name)
  file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
  add_executable(${name} ${sources})
  compile_by_folder(${name})
  catch_discover_tests(${name} DISCOVERY_MODE PRE_TEST)
endfunction()

add_test_program(engine_tests graph/*.cpp faults/*.cpp engine/*.cpp)
target_link_libraries(engine_tests PRIVATE seula_engine Catch2::Catch2WithMain)
target_precompile_headers(engine_tests PRIVATE <ATen/core/Tensor.h> <ATen/core/ivalue.h> <catch2/catch_test_macros.hpp>)
add_executable(engine_bench bench/engine_bench.cpp)
target_link_libraries(engine_bench PRIVATE seula_engine)
if(SEULA_ENGINE_ONLY)
  return()
endif()

find_package(hwy REQUIRED)
find_package(SQLiteCpp REQUIRED)
find_package(libzip REQUIRED)
add_library(seula_parsers STATIC fuzz/parsers.cpp)
target_link_libraries(seula_parsers PRIVATE seula_core seula_engine libzip::zip nlohmann_json::nlohmann_json)
add_library(fuzzer_entry OBJECT fuzz/fuzzer.cpp)
target_link_libraries(fuzzer_entry PUBLIC seula_parsers Qt6::Core)
if(SEULA_FUZZ)
  add_executable(fuzzer)
  target_link_libraries(fuzzer PRIVATE fuzzer_entry -fsanitize=fuzzer)
endif()

add_executable(failure_rate consumer/failure_rate.cpp)
target_link_libraries(failure_rate PRIVATE seula_core)

add_test_program(seula_tests *.cpp app/*.cpp array/*.cpp campaign/*.cpp journeys/*.cpp programs/*.cpp stats/*.cpp store/*.cpp
                 studies/*.cpp support/*.cpp ui/*.cpp fuzz/*_test.cpp)
target_link_libraries(seula_tests PRIVATE seula_ui seula_parsers Catch2::Catch2 hwy::hwy nlohmann_json::nlohmann_json Qt6::Test SQLiteCpp)
target_precompile_headers(seula_tests PRIVATE <QWidget> <QTest> <catch2/catch_test_macros.hpp>)
target_compile_definitions(seula_tests PRIVATE
  SEULA_PROGRAM="$<TARGET_FILE:seula>" SEULA_SOURCE="${PROJECT_SOURCE_DIR}")
add_dependencies(seula_tests seula)

add_executable(array_bench bench/array_bench.cpp array/scalar_array.cpp)
target_link_libraries(array_bench PRIVATE seula_core hwy::hwy)

add_executable(injection_bench bench/injection_bench.cpp)
target_link_libraries(injection_bench PRIVATE seula_core seula_engine seula_resources nlohmann_json::nlohmann_json)

add_executable(window_bench bench/window_bench.cpp)
target_link_libraries(window_bench PRIVATE seula_ui Qt6::Test)
