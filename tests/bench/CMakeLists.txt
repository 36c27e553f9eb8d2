find_package(benchmark REQUIRED)

add_executable(warren_bench)
warren_sources(warren_bench .)
target_link_libraries(warren_bench PRIVATE warren_core benchmark::benchmark)
