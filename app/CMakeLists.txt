find_package(CLI11 REQUIRED)

file(GLOB app_sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(seula ${app_sources})
compile_by_folder(seula)
target_link_libraries(seula PRIVATE seula_ui CLI11::CLI11 nlohmann_json::nlohmann_json)
