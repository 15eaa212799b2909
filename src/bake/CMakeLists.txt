add_subdirectory(sprites)
add_subdirectory(audio)
