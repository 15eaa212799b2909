burrowbound_layer(cli burrowbound::bot burrowbound::formats burrowbound::options)
burrowbound_program(burrowgen main.cpp burrowbound::cli)
