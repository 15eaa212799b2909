burrowbound_layer(prover burrowbound::bot)
