find_package(GTest REQUIRED)
include(GoogleTest)
warren_optimise_less(0)

add_library(warren_test_support STATIC)
warren_sources(warren_test_support support)
target_link_libraries(warren_test_support PUBLIC warren_core GTest::gmock GTest::gtest)
target_compile_definitions(warren_test_support PRIVATE WARREN_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
set_source_files_properties(support/source_path.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

if(WARREN_BUILD_EDITOR)
    add_subdirectory(cli)
    add_subdirectory(editor)
endif()

add_executable(warren_core_tests)
warren_sources(warren_core_tests core)
target_link_libraries(warren_core_tests PRIVATE warren_test_support GTest::gtest_main)
gtest_discover_tests(warren_core_tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 120)
