burrowbound_layer(bake_sprites burrowbound::formats)
burrowbound_program(bake-sprites main.cpp burrowbound::bake_sprites burrowbound::formats
    burrowbound::platform)
