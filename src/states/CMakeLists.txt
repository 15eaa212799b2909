burrowbound_layer(states burrowbound::bot burrowbound::formats burrowbound::view)
