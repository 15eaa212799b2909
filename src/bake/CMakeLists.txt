add_subdirectory(sprites)
