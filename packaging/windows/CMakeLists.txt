# Puts Qt, the compiler's runtime and every other DLL that is needed beside the programs.
include(InstallRequiredSystemLibraries)
install(CODE [[
    execute_process(COMMAND "$<TARGET_FILE:Qt6::windeployqt>" --no-translations --no-compiler-runtime
        "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/bin/warren-editor.exe" COMMAND_ERROR_IS_FATAL ANY)
]])
install(TARGETS warren warren-editor RUNTIME_DEPENDENCIES
    DIRECTORIES $<TARGET_FILE_DIR:Qt6::Core>
    PRE_EXCLUDE_REGEXES "^api-ms-" "^ext-ms-" POST_EXCLUDE_REGEXES "[/\\\\][Ss]ystem32[/\\\\]"
    RUNTIME DESTINATION bin)
