burrowbound_layer(sim burrowbound::gen)
