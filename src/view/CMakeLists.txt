burrowbound_layer(view burrowbound::sheets fmt::fmt)
