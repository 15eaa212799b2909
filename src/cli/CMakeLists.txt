find_package(Threads REQUIRED)
burrowbound_layer(cli burrowbound::trial burrowbound::formats burrowbound::options Threads::Threads)
burrowbound_program(burrowgen main.cpp burrowbound::cli)
