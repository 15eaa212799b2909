burrowbound_layer(options burrowbound::formats fmt::fmt CLI11::CLI11)
target_compile_definitions(burrowbound_options PUBLIC BURROWBOUND_VERSION="${PROJECT_VERSION}")
