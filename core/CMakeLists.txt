find_package(Boost 1.74 CONFIG REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(tl-expected REQUIRED)
find_package(Threads REQUIRED)
find_path(PCG_INCLUDE_DIR pcg_random.hpp REQUIRED)
find_path(SIMDE_INCLUDE_DIR simde/x86/sse2.h REQUIRED)

add_library(warren_core STATIC)
warren_sources(warren_core .)
target_include_directories(warren_core SYSTEM PUBLIC ${PCG_INCLUDE_DIR} ${SIMDE_INCLUDE_DIR})
target_link_libraries(warren_core
    PUBLIC fmt::fmt tl::expected nlohmann_json::nlohmann_json Boost::headers Threads::Threads)

# Boost before 1.81 uses std::unary_function, which libc++ has dropped.
if(CMAKE_CXX_COMPILER_ID MATCHES Clang AND Boost_VERSION VERSION_LESS 1.81)
    target_compile_definitions(warren_core PRIVATE BOOST_NO_CXX98_FUNCTION_BASE)
endif()
