burrowbound_layer(sim burrowbound::gen)
# Kept apart, so that a test can link a mechanic of its own in the coin's place.
set_source_files_properties(platformer/mechanics/coin.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# The built-in heroes are hero files. This layer reads no JSON, so their figures are compiled in.
file(GLOB hero_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/heroes/*.json)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${hero_files})
set(heroes "")
foreach(path IN LISTS hero_files)
    cmake_path(GET path STEM name)
    file(READ ${path} text)
    string(REGEX MATCHALL "\"[a-z_]+\": *([0-9.]+|true)" figures "${text}")
    list(FILTER figures EXCLUDE REGEX "^\"version\"")
    list(TRANSFORM figures REPLACE "(.+): *(.+)" "{\\1, static_cast<int>(\\2 * 1000 + 0.5)}")
    list(JOIN figures ", " figures)
    string(APPEND heroes "{\"${name}\", {${figures}}}, // NOLINT\n")
endforeach()
file(CONFIGURE OUTPUT embedded/heroes.inc CONTENT "@heroes@" @ONLY)
target_include_directories(burrowbound_sim SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded)
