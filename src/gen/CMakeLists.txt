burrowbound_layer(gen)
target_include_directories(burrowbound_gen PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
set(packs ${PROJECT_SOURCE_DIR}/assets/packs)
burrowbound_embed(burrowbound_gen packs UNDER ${packs} ${packs}/*/*.txt ${packs}/*/*/*.txt)
