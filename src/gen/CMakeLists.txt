burrowbound_layer(gen)
target_include_directories(burrowbound_gen PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
burrowbound_embed(burrowbound_gen pieces ${PROJECT_SOURCE_DIR}/assets/pieces/*.txt)
