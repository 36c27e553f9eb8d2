add_library(warren_host STATIC)
warren_sources(warren_host .)
target_link_libraries(warren_host PUBLIC warren_core Qt6::Core)
target_compile_definitions(warren_host PRIVATE WARREN_PLUGIN_FOLDER="${WARREN_PLUGIN_FOLDER}")

file(GLOB samples CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/samples/*.warren)
qt_add_resources(warren_host samples PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${samples})
