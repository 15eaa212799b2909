burrowbound_layer(formats burrowbound::sheets fmt::fmt nlohmann_json::nlohmann_json pugixml::pugixml
    ZLIB::ZLIB)

# A Tiled map needs its sheets beside it, and burrowgen has no folder of assets.
set(sheets tiles toppers structures level_objects level_enemies level_mechanics biome_enemies
    dungeon_burrow dungeon_crypt dungeon_deep dungeon_props dungeon_enemies dungeon_bosses
    adventure_enemies adventure_bosses dungeon_fixtures dungeon_landmarks)
list(TRANSFORM sheets REPLACE ".+" "${PROJECT_SOURCE_DIR}/assets/sprites/\\0.png")
burrowbound_embed(burrowbound_formats tiled_sheets ${sheets})
burrowbound_embed(burrowbound_formats legends ${PROJECT_SOURCE_DIR}/assets/legends/*.json)
