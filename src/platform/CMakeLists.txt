burrowbound_layer(platform burrowbound::view
    SDL2::SDL2 SDL2_image::SDL2_image SDL2_mixer::SDL2_mixer)
