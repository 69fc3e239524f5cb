make24_component(repl USES api terminal)
make24_optimise_lightly(repl)

add_subdirectory(terminal)
