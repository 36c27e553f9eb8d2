add_library(warren_pixels STATIC)
warren_sources(warren_pixels .)
target_link_libraries(warren_pixels PUBLIC warren_core Qt6::Gui)
qt_add_resources(warren_pixels art PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${PROJECT_SOURCE_DIR}/resources/art/warren.png)
