add_library(warren_c SHARED)
add_library(Warren::warren ALIAS warren_c)
warren_sources(warren_c .)
# A game loads no plugins, so the socket rule that ships with Warren is compiled in.
target_sources(warren_c PRIVATE ${PROJECT_SOURCE_DIR}/plugins/tiers/tiers_rule.cpp)
target_link_libraries(warren_c PRIVATE warren_core)
target_compile_definitions(warren_c PRIVATE WARREN_VERSION="${PROJECT_VERSION}")
# A game sees warren.h and nothing else. Until 1.0 a minor version may change the structs.
set_target_properties(warren_c PROPERTIES OUTPUT_NAME warren EXPORT_NAME warren DEFINE_SYMBOL WARREN_BUILDING_LIBRARY
    INTERFACE_INCLUDE_DIRECTORIES $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
    PUBLIC_HEADER ${CMAKE_CURRENT_SOURCE_DIR}/include/warren.h
    VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
if(PROJECT_IS_TOP_LEVEL)
    set_target_properties(warren_c PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
endif()

# Hidden visibility leaves the standard library's templates exported, where they could clash with a game's.
if(APPLE)
    target_link_options(warren_c PRIVATE LINKER:-exported_symbol,_warren_*)
elseif(MINGW)
    # So that the DLL needs none of the compiler's beside it.
    target_link_options(warren_c PRIVATE -static)
elseif(WIN32)
    # warren.pdb is the command's.
    set_target_properties(warren_c PROPERTIES PDB_NAME libwarren)
else()
    target_link_options(warren_c PRIVATE LINKER:--version-script,${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
    set_target_properties(warren_c PROPERTIES LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
endif()
