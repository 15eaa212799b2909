burrowbound_layer(sim burrowbound::gen)
burrowbound_embed(burrowbound_sim room_layouts ${PROJECT_SOURCE_DIR}/assets/rooms/*.txt)
