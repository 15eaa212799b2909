burrowbound_layer(options burrowbound::gen fmt::fmt CLI11::CLI11)
