make24_component(repl USES api terminal)
