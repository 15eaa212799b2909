burrowbound_layer(trial burrowbound::bot burrowbound::formats)
