# Read before project() when Warren is part of a game's build. Nothing here reaches outside Warren's folder.

# Otherwise a game that has no version would be given Warren's.
foreach(part IN ITEMS "" _MAJOR _MINOR _PATCH _TWEAK)
    set(CMAKE_PROJECT_VERSION${part} "")
endforeach()

# Games often turn these the other way. The core needs exceptions, and exact arithmetic to give the editor's floors.
add_compile_options("$<IF:$<CXX_COMPILER_ID:MSVC>,/EHsc;/GR,-fexceptions;-frtti;-fno-fast-math>")
set(CMAKE_COMPILE_WARNING_AS_ERROR OFF)
