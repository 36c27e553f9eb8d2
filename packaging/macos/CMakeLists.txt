# Makes Warren.app whole: its description, and Qt and the other libraries for both programs and every plugin.
configure_file(Info.plist.in Info.plist @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/Info.plist DESTINATION ${home})
install(CODE "set(plugin_folder ${WARREN_PLUGIN_FOLDER})")
install(CODE [[
    set(app "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/Warren.app")
    file(GLOB others "${app}/Contents/MacOS/warren" "${app}/Contents/${plugin_folder}/*")
    list(TRANSFORM others PREPEND -executable=)
    execute_process(COMMAND "$<TARGET_FILE:Qt6::macdeployqt>" "${app}" ${others} -codesign=- COMMAND_ERROR_IS_FATAL ANY)
]])
