find_package(Python3 REQUIRED COMPONENTS Interpreter)

foreach(case IN ITEMS Installed Packed Fetched)
    add_test(NAME Packaging.${case} COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/install_test.py ${case})
    set_tests_properties(Packaging.${case} PROPERTIES TIMEOUT 900
        ENVIRONMENT "WARREN_BUILD=${PROJECT_BINARY_DIR};WARREN_CMAKE=${CMAKE_COMMAND}")
endforeach()
# It compiles the core, so it starts first and the other tests run beside it.
set_tests_properties(Packaging.Fetched PROPERTIES COST 1000)
