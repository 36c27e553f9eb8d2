add_executable(warren_c_api_tests)
warren_sources(warren_c_api_tests .)
target_link_libraries(warren_c_api_tests PRIVATE Warren::warren warren_test_support GTest::gtest_main)
gtest_discover_tests(warren_c_api_tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 120)
