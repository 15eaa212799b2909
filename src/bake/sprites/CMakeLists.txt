burrowbound_layer(bake_sprites burrowbound::gen fmt::fmt)
burrowbound_program(bake-sprites main.cpp burrowbound::bake_sprites burrowbound::formats
    burrowbound::platform)
