find_package(CLI11 REQUIRED)

file(GLOB app_sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(seula ${app_sources})
# An allocator replaces malloc only if it is linked first. Tensors of a few megabytes then reuse their pages,
# where glibc would hand each back to the system.
if(SEULA_MIMALLOC)
  find_package(mimalloc REQUIRED)
  target_link_libraries(seula PRIVATE mimalloc)
endif()
target_link_libraries(seula PRIVATE seula_ui CLI11::CLI11 nlohmann_json::nlohmann_json)
