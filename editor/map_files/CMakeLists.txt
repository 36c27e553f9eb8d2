find_package(ZLIB REQUIRED)
find_path(ZSTD_INCLUDE_DIR zstd.h REQUIRED)
find_library(ZSTD_LIBRARY zstd REQUIRED)

add_library(warren_map_files STATIC)
warren_sources(warren_map_files .)
target_include_directories(warren_map_files SYSTEM PRIVATE ${ZSTD_INCLUDE_DIR})
target_link_libraries(warren_map_files PUBLIC warren_host warren_drawing PRIVATE warren_tmx ZLIB::ZLIB ${ZSTD_LIBRARY})
