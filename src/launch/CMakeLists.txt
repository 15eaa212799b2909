burrowbound_layer(launch burrowbound::options burrowbound::states)
