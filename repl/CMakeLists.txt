pkg_check_modules(libedit REQUIRED IMPORTED_TARGET libedit)

make24_component(repl USES api PRIVATE PkgConfig::libedit PkgConfig::utf8proc)
make24_optimise_lightly(repl)
