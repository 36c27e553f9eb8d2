add_subdirectory(host)
add_subdirectory(pixels)
add_subdirectory(drawing)
add_subdirectory(tmx)
add_subdirectory(map_files)
add_subdirectory(cli)
add_subdirectory(generation)

# Every other folder holds widgets, and all of those make one library so that tests link the real editor.
warren_optimise_less(1)
add_library(warren_editor STATIC)
file(GLOB entries CONFIGURE_DEPENDS *)
foreach(entry IN LISTS entries)
    if(IS_DIRECTORY ${entry} AND NOT EXISTS ${entry}/CMakeLists.txt)
        warren_sources(warren_editor ${entry})
    endif()
endforeach()
# Given the compiler's macros, Qt 6.4's moc enters the standard library's C++20 headers and cannot parse them.
set_target_properties(warren_editor PROPERTIES AUTOMOC ON AUTOMOC_COMPILER_PREDEFINES OFF)
target_link_libraries(warren_editor PUBLIC warren_host warren_drawing warren_generation warren_map_files Qt6::Widgets Qt6::Concurrent PRIVATE Qt6::Svg)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB artwork CONFIGURE_DEPENDS ${resources}/icons/*.svg ${resources}/style/* ${resources}/new_project.warren)
qt_add_resources(warren_editor artwork PREFIX / BASE ${resources} FILES ${artwork})

add_executable(warren-editor WIN32 main.cpp)
warren_sources(warren-editor)
target_link_libraries(warren-editor PRIVATE warren_editor)
target_compile_definitions(warren-editor PRIVATE WARREN_VERSION="${PROJECT_VERSION}")
