burrowbound_layer(formats burrowbound::sheets fmt::fmt nlohmann_json::nlohmann_json)
