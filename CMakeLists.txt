cmake_minimum_required(VERSION 3.25)
project(Seula VERSION 1.0.0 LANGUAGES CXX DESCRIPTION "How a neural network fails when bits flip")

option(SEULA_ENGINE_ONLY "Build only graph, faults and engine, which need LibTorch alone" OFF)
option(SEULA_ONEDNN "Run dense layers on packed, fused oneDNN primitives" ON)
option(SEULA_FUZZ "Build the libFuzzer target, which needs clang and the sanitizers" OFF)
option(SEULA_MIMALLOC "Reuse tensor memory through mimalloc" ON)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# Structs with defaults are filled by designated initialisers.
add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers)
# Qt's "slots" macro breaks ATen's headers.
add_compile_definitions(QT_NO_KEYWORDS)
include_directories(${PROJECT_SOURCE_DIR})
include(CTest)

# The libraries' headers and templates cost more than our code, so the files of a folder are compiled as one. Their
# private names must differ. A file with options of its own stays alone.
function(compile_by_folder target)
  get_target_property(sources ${target} SOURCES)
  list(FILTER sources INCLUDE REGEX "\\.cpp$")
  foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME name)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${name})
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
endfunction()

# A CUDA LibTorch probes the GPU with nvcc, which would be asked for C++23 too.
set(CMAKE_CUDA_STANDARD 17)
find_package(Torch REQUIRED)
if(NOT SEULA_ENGINE_ONLY)
  find_package(Qt6 6.9 REQUIRED COMPONENTS Charts Concurrent LinguistTools Svg Test Widgets)
  find_package(nlohmann_json REQUIRED)
endif()

add_subdirectory(core)
if(NOT SEULA_ENGINE_ONLY)
  add_subdirectory(resources)
  add_subdirectory(ui)
  add_subdirectory(app)
  add_subdirectory(translations)
  include(resources/packaging/install.cmake)
endif()
if(BUILD_TESTING)
  add_subdirectory(tests)
endif()
