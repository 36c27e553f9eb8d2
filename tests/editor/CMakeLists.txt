find_package(Qt6 REQUIRED COMPONENTS Test)

add_executable(warren_editor_tests)
warren_sources(warren_editor_tests .)
target_link_libraries(warren_editor_tests PRIVATE warren_editor warren_test_support Qt6::Svg Qt6::Test)
add_dependencies(warren_editor_tests warren)
gtest_discover_tests(warren_editor_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 120)
