# Makes the sources in FOLDER a plugin, linked to the core, to QtCore and to any libraries listed after it.
function(warren_plugin folder)
    set(target warren_plugin_${folder})
    add_library(${target} MODULE)
    warren_sources(${target} ${folder})
    target_link_libraries(${target} PRIVATE warren_core Qt6::Core ${ARGN})
    set_target_properties(${target} PROPERTIES AUTOMOC ON AUTOMOC_COMPILER_PREDEFINES OFF
        PREFIX "" OUTPUT_NAME ${folder} LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${WARREN_PLUGIN_FOLDER})
    set_property(GLOBAL APPEND PROPERTY WARREN_PLUGINS ${target})
    # Whatever can load plugins is built with them.
    add_dependencies(warren_host ${target})
endfunction()

warren_plugin(tiers)
warren_plugin(json warren_pixels)
qt_add_resources(warren_plugin_json schema PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/schema/layout.schema.json)
warren_plugin(tiled warren_pixels warren_tmx)
warren_plugin(ldtk warren_pixels)
warren_plugin(godot warren_pixels)
file(GLOB_RECURSE runtime CONFIGURE_DEPENDS godot/runtime/*.gd godot/runtime/*.tscn)
qt_add_resources(warren_plugin_godot godot_runtime PREFIX /godot BASE godot/runtime FILES ${runtime})
warren_plugin(egoventure warren_pixels)
file(GLOB runtime CONFIGURE_DEPENDS egoventure/runtime/*.gd)
qt_add_resources(warren_plugin_egoventure egoventure_runtime PREFIX /egoventure BASE egoventure/runtime FILES ${runtime})
