# A toolchain file that builds libwarren for 64-bit Windows on Debian, with g++-mingw-w64-x86-64-posix.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
# An unoptimised folder has more sections than a plain object file can hold, and GCC 12 reports overlaps and overflows
# that are not there inside optimised containers.
set(CMAKE_CXX_FLAGS_INIT "-Wa,-mbig-obj -Wno-restrict -Wno-stringop-overflow -Wno-stringop-overread -Wno-maybe-uninitialized")

# The core's libraries are only headers, so Debian's serve. They are linked one by one to keep Linux's own out of sight.
set(borrowed ${CMAKE_BINARY_DIR}/borrowed)
file(MAKE_DIRECTORY ${borrowed}/include)
foreach(entry IN ITEMS boost fmt nlohmann simde pcg_random.hpp pcg_extras.hpp pcg_uint128.hpp)
    file(CREATE_LINK /usr/include/${entry} ${borrowed}/include/${entry} SYMBOLIC)
endforeach()

list(APPEND CMAKE_FIND_ROOT_PATH /usr/x86_64-w64-mingw32 ${borrowed})
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
