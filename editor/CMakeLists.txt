add_subdirectory(host)
add_subdirectory(drawing)
add_subdirectory(cli)
add_subdirectory(generation)
