add_library(warren_tmx STATIC)
warren_sources(warren_tmx .)
target_link_libraries(warren_tmx PUBLIC warren_core Qt6::Core)
