file(GLOB bundled CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} icons/* examples/* programs/* style.qss)
add_library(seula_resources STATIC)
target_link_libraries(seula_resources PRIVATE Qt6::Core)
qt_add_resources(seula_resources bundled PREFIX / FILES ${bundled} OPTIONS --no-compress)
