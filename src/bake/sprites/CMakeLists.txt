burrowbound_layer(bake_sprites burrowbound::formats)

# The baked files are committed, so only someone who changes a picture needs libpng.
find_package(PNG 1.6 QUIET)
if(PNG_FOUND)
    burrowbound_program(bake-sprites main.cpp burrowbound::bake_sprites burrowbound::formats
        burrowbound::platform PNG::PNG)
endif()
