burrowbound_layer(formats burrowbound::sheets fmt::fmt nlohmann_json::nlohmann_json pugixml::pugixml
    ZLIB::ZLIB)

# windows.h takes names such as `near` for its macros, and must stay out of a unity build.
set(windows_files os/windows_files.cpp os/windows_process.cpp)
set_source_files_properties(${windows_files} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
set(unused_files ${windows_files})
if(WIN32)
    set(unused_files os/posix.cpp)
endif()
set_source_files_properties(${unused_files} PROPERTIES HEADER_FILE_ONLY ON)

# A Tiled map needs its sheets beside it, and burrowgen has no folder of assets.
set(sheets tiles toppers structures level_objects level_enemies level_mechanics biome_enemies
    dungeon_burrow dungeon_crypt dungeon_deep dungeon_props dungeon_enemies dungeon_bosses
    adventure_enemies adventure_bosses dungeon_fixtures dungeon_landmarks)
list(TRANSFORM sheets REPLACE ".+" "${PROJECT_SOURCE_DIR}/assets/sprites/\\0.png")
burrowbound_embed(burrowbound_formats tiled_sheets ${sheets})
burrowbound_embed(burrowbound_formats legends ${PROJECT_SOURCE_DIR}/assets/legends/*.json)
