add_library(warren_core STATIC)
warren_sources(warren_core .)
get_target_property(sources warren_core SOURCES)
list(FILTER sources EXCLUDE REGEX "/c_api/(include/)?[^/]+$")

if(WARREN_BUILD_EDITOR OR WARREN_BUILD_TESTS OR WARREN_BUILD_BENCHMARKS)
    set(fmt_target fmt::fmt)
else()
    # For libwarren alone: it then needs no other library, and a game does not wait for code that it cannot call.
    set(fmt_target fmt::fmt-header-only)
    target_compile_definitions(warren_core PUBLIC FMT_HEADER_ONLY=1)
    list(FILTER sources EXCLUDE REGEX "/(first_person|first_person/figures|fixes|import|numbering|scenes|sweep)/[^/]+$")
endif()
set_target_properties(warren_core PROPERTIES SOURCES "${sources}")

include(${PROJECT_SOURCE_DIR}/packaging/cmake/dependencies.cmake)
warren_needs(fmt HEADER fmt/format.h PACKAGE fmt TARGET ${fmt_target} DEBIAN libfmt-dev)
warren_needs(json HEADER nlohmann/json.hpp PACKAGE nlohmann_json 3.11 TARGET nlohmann_json::nlohmann_json DEBIAN nlohmann-json3-dev)
warren_needs(boost HEADER boost/graph/adjacency_list.hpp PACKAGE Boost 1.74 TARGET Boost::headers DEBIAN libboost-dev)
warren_needs(pcg HEADER pcg_random.hpp DEBIAN libpcg-cpp-dev)
warren_needs(simde HEADER simde/x86/sse2.h DEBIAN libsimde-dev)
find_package(Threads REQUIRED)
target_link_libraries(warren_core PUBLIC Threads::Threads)

# Boost before 1.81 uses std::unary_function, which libc++ has dropped.
if(CMAKE_CXX_COMPILER_ID MATCHES Clang AND Boost_VERSION VERSION_LESS 1.81)
    target_compile_definitions(warren_core PRIVATE BOOST_NO_CXX98_FUNCTION_BASE)
endif()

add_subdirectory(c_api)
