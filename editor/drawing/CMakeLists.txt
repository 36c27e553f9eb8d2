add_library(warren_drawing STATIC)
warren_sources(warren_drawing .)
target_link_libraries(warren_drawing PUBLIC warren_core warren_pixels Qt6::Gui PRIVATE Qt6::Svg)
