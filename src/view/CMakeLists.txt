burrowbound_layer(view burrowbound::sheets fmt::fmt)
burrowbound_embed(burrowbound_view words ${PROJECT_SOURCE_DIR}/assets/words/*.txt)
