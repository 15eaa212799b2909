burrowbound_layer(bot burrowbound::sim)
