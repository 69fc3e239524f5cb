make24_component(game USES verify)
make24_optimise_lightly(game)
