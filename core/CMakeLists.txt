find_package(OpenMP REQUIRED COMPONENTS CXX)

# Graph, faults and engine. They need LibTorch alone; oneDNN and mimalloc make them faster on the CPU.
file(GLOB engine_sources CONFIGURE_DEPENDS graph/*.cpp faults/*.cpp engine/*.cpp)
add_library(seula_engine STATIC ${engine_sources})
target_link_libraries(seula_engine PUBLIC torch PRIVATE OpenMP::OpenMP_CXX)
target_precompile_headers(seula_engine PRIVATE <ATen/core/Tensor.h> <ATen/core/ivalue.h> <ATen/TensorOperators.h>)
if(SEULA_ONEDNN)
  find_package(dnnl CONFIG REQUIRED)
  file(GLOB onednn_sources CONFIGURE_DEPENDS engine/onednn/*.cpp)
  target_sources(seula_engine PRIVATE ${onednn_sources})
  target_link_libraries(seula_engine PRIVATE DNNL::dnnl)
  target_compile_definitions(seula_engine PRIVATE SEULA_ONEDNN)
endif()
compile_by_folder(seula_engine)
if(SEULA_MIMALLOC)
  find_package(mimalloc REQUIRED)
  target_link_libraries(seula_engine PRIVATE mimalloc)
  target_compile_definitions(seula_engine PRIVATE SEULA_MIMALLOC)
endif()
if(SEULA_ENGINE_ONLY)
  return()
endif()

find_package(hwy REQUIRED)
find_package(libzip REQUIRED)
find_package(OpenSSL REQUIRED)
find_package(Protobuf CONFIG REQUIRED)
find_package(ONNX REQUIRED)
find_package(SQLiteCpp REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(ZLIB REQUIRED)
find_library(SECCOMP_LIBRARY seccomp REQUIRED)
add_library(Seula::seccomp UNKNOWN IMPORTED GLOBAL)
set_target_properties(Seula::seccomp PROPERTIES IMPORTED_LOCATION ${SECCOMP_LIBRARY})
find_program(SEULA_CLANG clang-22 REQUIRED)
add_subdirectory(programs)

file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS
  array/*.cpp campaign/*.cpp data/*.cpp documents/*.cpp import/*.cpp results/*.cpp stats/*.cpp store/*.cpp studies/*.cpp
  support/*.cpp)
file(GLOB program_sources CONFIGURE_DEPENDS programs/*.cpp)
add_library(seula_core STATIC ${core_sources} ${program_sources})
compile_by_folder(seula_core)
add_dependencies(seula_core seula-ir seula_runtime)
set_source_files_properties(programs/toolchain.cpp PROPERTIES COMPILE_DEFINITIONS SEULA_CLANG="${SEULA_CLANG}")
target_link_libraries(seula_core
  PUBLIC Qt6::Core
  PRIVATE seula_engine Qt6::Gui hwy::hwy libzip::zip nlohmann_json::nlohmann_json ONNX::onnx_proto OpenSSL::Crypto
          protobuf::libprotobuf SQLiteCpp tomlplusplus::tomlplusplus ZLIB::ZLIB Seula::seccomp seula_resources)
target_compile_features(seula_core PUBLIC cxx_std_23)
target_compile_options(seula_core PRIVATE -fopenmp-simd)
if(SEULA_FUZZ)
  file(GLOB parser_sources data/*.cpp import/*.cpp support/*.cpp campaign/campaign_file.cpp programs/forest.cpp
       studies/near_threshold/delay_file.cpp studies/replay/fault_list.cpp)
  set_source_files_properties(${parser_sources} PROPERTIES COMPILE_OPTIONS -fsanitize-coverage=inline-8bit-counters,pc-table,trace-cmp)
  # Their loops ask for vectors, which the sanitizers' checks prevent.
  set_source_files_properties(engine/channel_summaries.cpp engine/footprint.cpp engine/onednn/layer_response.cpp
    engine/onednn/layer_tail.cpp studies/inspector/inspection_figures.cpp PROPERTIES COMPILE_OPTIONS -Wno-pass-failed)
endif()
# A fused multiply-add would round a delay otherwise on some processors.
set_source_files_properties(array/row_kernel.cpp PROPERTIES COMPILE_OPTIONS -ffp-contract=off SKIP_PRECOMPILE_HEADERS ON)
target_compile_definitions(seula_core PUBLIC SEULA_VERSION="${PROJECT_VERSION}" PRIVATE ZLIB_CONST)
target_precompile_headers(seula_core PRIVATE
  <ATen/core/Tensor.h> <ATen/core/ivalue.h> <ATen/TensorOperators.h> <nlohmann/json.hpp> <QCoreApplication> <QDir>)
