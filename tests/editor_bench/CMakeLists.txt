find_package(benchmark REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Test)

add_executable(warren_editor_bench ../editor/support/input.cpp)
warren_sources(warren_editor_bench .)
target_link_libraries(warren_editor_bench PRIVATE warren_editor benchmark::benchmark Qt6::Test)
