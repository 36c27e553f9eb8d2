add_executable(warren_cli_tests)
warren_sources(warren_cli_tests .)
target_link_libraries(warren_cli_tests PRIVATE warren_test_support warren_host warren_pixels warren_map_files GTest::gtest_main)
find_program(WARREN_TILED tiled REQUIRED)
find_program(WARREN_TMXRASTERIZER tmxrasterizer REQUIRED)
target_compile_definitions(warren_cli_tests PRIVATE WARREN_PROGRAM="$<TARGET_FILE:warren>"
    WARREN_TILED="${WARREN_TILED}" WARREN_TMXRASTERIZER="${WARREN_TMXRASTERIZER}")
add_dependencies(warren_cli_tests warren)
gtest_discover_tests(warren_cli_tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 120)

# Debian's python3-jsonschema serves the system's Python, which need not be the first on the path.
function(warren_has_jsonschema result python)
    execute_process(COMMAND ${python} -c "import jsonschema" RESULT_VARIABLE failed OUTPUT_QUIET ERROR_QUIET)
    if(failed)
        set(${result} FALSE PARENT_SCOPE)
    endif()
endfunction()
find_program(WARREN_PYTHON NAMES python3 python VALIDATOR warren_has_jsonschema REQUIRED)
add_test(NAME Schemas COMMAND ${WARREN_PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/schema_test.py $<TARGET_FILE:warren>)
