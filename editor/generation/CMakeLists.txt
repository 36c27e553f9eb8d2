add_library(warren_generation STATIC)
warren_sources(warren_generation .)
set_target_properties(warren_generation PROPERTIES AUTOMOC ON AUTOMOC_COMPILER_PREDEFINES OFF)
target_link_libraries(warren_generation PUBLIC warren_drawing PRIVATE Qt6::Concurrent)
