make24_component(game USES verify)
