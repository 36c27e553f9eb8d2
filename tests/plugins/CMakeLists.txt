# Plugins that must be refused, kept out of the folder that the programs search.
foreach(fault IN ITEMS old_api throwing)
    add_library(warren_test_plugin_${fault} MODULE ${fault}_plugin.h)
    warren_sources(warren_test_plugin_${fault})
    target_link_libraries(warren_test_plugin_${fault} PRIVATE Qt6::Core)
    set_target_properties(warren_test_plugin_${fault} PROPERTIES AUTOMOC ON AUTOMOC_COMPILER_PREDEFINES OFF
        LINKER_LANGUAGE CXX UNITY_BUILD OFF PREFIX "" OUTPUT_NAME ${fault}
        LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/faulty)
    add_dependencies(warren_cli_tests warren_test_plugin_${fault})
endforeach()
target_compile_definitions(warren_cli_tests PRIVATE WARREN_FAULTY_PLUGINS="$<TARGET_FILE_DIR:warren_test_plugin_throwing>")
