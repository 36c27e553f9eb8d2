find_package(CLI11 2.1 REQUIRED)

add_executable(warren)
warren_sources(warren .)
target_link_libraries(warren PRIVATE warren_host warren_drawing warren_map_files CLI11::CLI11)
target_compile_definitions(warren PRIVATE WARREN_VERSION="${PROJECT_VERSION}")
