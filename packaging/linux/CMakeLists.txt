install(FILES warren-editor.desktop DESTINATION share/applications)
install(FILES org.example.warren.metainfo.xml DESTINATION share/metainfo)
install(FILES warren.xml DESTINATION share/mime/packages)
install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/warren.svg DESTINATION share/icons/hicolor/scalable/apps)
foreach(page IN ITEMS warren.1 warren-editor.1)
    configure_file(${page}.in ${page} @ONLY)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${page} DESTINATION share/man/man1)
endforeach()

# Where the package may put the compiler's C++ runtime.
set_target_properties(warren warren-editor PROPERTIES INSTALL_RPATH $ORIGIN/../lib/warren)
set_target_properties(warren_c PROPERTIES INSTALL_RPATH $ORIGIN/warren)
set_target_properties(${plugins} PROPERTIES INSTALL_RPATH $ORIGIN/..)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME warren)
set(CPACK_PACKAGE_CONTACT "The Warren contributors <warren@example.invalid>" CACHE STRING "The package's maintainer")
set(CPACK_PACKAGE_DESCRIPTION
"Warren is a desktop editor for level designers. It builds floors from room
templates and a graph, places keys and switches, proves that the dungeon
cannot be lost, and exports it to games.

This package has the editor, the warren command and the C library.")
set(CPACK_STRIP_FILES ON)
set(CPACK_WARREN_COMPILER ${CMAKE_CXX_COMPILER})
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/compress_manuals.cmake ${CMAKE_CURRENT_SOURCE_DIR}/bundle_runtime.cmake)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What Qt loads while running, which shlibdeps cannot see: the xcb and offscreen platforms, and a font. The plugin for SVG
# images is in libqt6svg6, which is linked.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-dejavu-core, hicolor-icon-theme, shared-mime-info")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS qt6-wayland)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS tiled)
set(CPACK_OUTPUT_CONFIG_FILE ${PROJECT_BINARY_DIR}/CPackConfig.cmake)
include(CPack)
