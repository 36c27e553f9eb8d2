cmake_minimum_required(VERSION 4.4)
project(Game LANGUAGES C)

set(WARREN_URL "" CACHE STRING "Warren's git repository. Leave it empty to use an installed Warren.")
if(WARREN_URL)
    include(FetchContent)
    # In a real game, name a tag or a commit: another version may give a seed another floor.
    FetchContent_Declare(Warren GIT_REPOSITORY ${WARREN_URL} GIT_TAG main)
    FetchContent_MakeAvailable(Warren)
else()
    find_package(Warren 0.2 REQUIRED)
endif()

add_executable(game game.c)
target_compile_features(game PRIVATE c_std_23)
target_link_libraries(game PRIVATE Warren::warren)
