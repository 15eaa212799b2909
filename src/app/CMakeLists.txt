burrowbound_layer(app burrowbound::launch burrowbound::platform)
burrowbound_program(burrowbound main.cpp burrowbound::app)
add_dependencies(burrowbound_app font)

# The build tree mirrors an install, so the game has one place to look for its assets.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/assets ${PROJECT_BINARY_DIR}/share/burrowbound SYMBOLIC)
