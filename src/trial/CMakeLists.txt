burrowbound_layer(trial burrowbound::bot fmt::fmt)
