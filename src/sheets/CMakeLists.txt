burrowbound_layer(sheets burrowbound::sim)
