# What runs outside Seula's own process. It looks for both in ../libexec/seula.
set(tools ${PROJECT_BINARY_DIR}/libexec/seula)

find_path(LLVM_INCLUDE_DIR llvm/IR/Module.h REQUIRED)
find_library(LLVM_LIBRARY LLVM-22 REQUIRED)
file(GLOB ir_sources CONFIGURE_DEPENDS ir/*.cpp)
add_executable(seula-ir ${ir_sources})
target_include_directories(seula-ir SYSTEM PRIVATE ${LLVM_INCLUDE_DIR})
target_link_libraries(seula-ir PRIVATE ${LLVM_LIBRARY} nlohmann_json::nlohmann_json)
target_compile_options(seula-ir PRIVATE -fno-sanitize=address)  # LLVM's headers would poison what its library uses
compile_by_folder(seula-ir)

add_library(seula_runtime STATIC runtime/clocks.cpp runtime/memory_files.cpp runtime/runtime.cpp)
target_compile_options(seula_runtime PRIVATE -O2 -fno-exceptions -fno-sanitize=all -U_GLIBCXX_ASSERTIONS)

set_target_properties(seula-ir seula_runtime PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${tools} ARCHIVE_OUTPUT_DIRECTORY ${tools})
install(TARGETS seula-ir seula_runtime DESTINATION libexec/seula)
