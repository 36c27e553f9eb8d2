# Gives TARGET every source under the listed folders, and the project's compiler settings.
# Each folder is one translation unit, so that library headers are compiled and linted once for it.
function(warren_sources target)
    foreach(folder IN LISTS ARGN)
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        target_sources(${target} PRIVATE ${sources})
        foreach(source IN LISTS sources)
            cmake_path(GET source PARENT_PATH parent)
            cmake_path(NORMAL_PATH parent)
            cmake_path(RELATIVE_PATH parent BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
            string(REGEX REPLACE "/$" "" parent ${parent})
            string(MAKE_C_IDENTIFIER ${parent} group)
            set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
        endforeach()
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${WARREN_UNITY_BUILD} UNITY_BUILD_MODE GROUP)
    target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)

    # Fused multiply-add would make a seed's floor depend on the compiler.
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /utf-8 /bigobj /fp:precise)
    else()
        target_compile_options(${target} PRIVATE
            -Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Wno-missing-field-initializers -ffp-contract=off)
    endif()
    # GCC takes a source included by a unity build for a header.
    if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
        target_compile_options(${target} PRIVATE -Wno-subobject-linkage)
    endif()
endfunction()

# For the targets that follow in this folder, whose speed is Qt's or does not matter. It keeps a cold build short.
function(warren_optimise_less level)
    if(NOT MSVC)
        add_compile_options($<$<CONFIG:Release>:-O${level}>)
    endif()
endfunction()
