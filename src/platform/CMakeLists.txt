burrowbound_layer(platform burrowbound::view SDL2::SDL2 SDL2_image::SDL2_image)

# SDL2_mixer is not linked, but loaded after the first frame.
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    set(mixer_file libSDL2_mixer-2.0.so.0)
elseif(WIN32)
    set(mixer_file $<TARGET_FILE_NAME:SDL2_mixer::SDL2_mixer>)
else()
    set(mixer_file $<TARGET_FILE:SDL2_mixer::SDL2_mixer>)
endif()
target_compile_definitions(burrowbound_platform PRIVATE BURROWBOUND_MIXER_FILE="${mixer_file}")
target_include_directories(burrowbound_platform SYSTEM PUBLIC
    $<TARGET_PROPERTY:SDL2_mixer::SDL2_mixer,INTERFACE_INCLUDE_DIRECTORIES>)
