pkg_check_modules(libedit REQUIRED IMPORTED_TARGET libedit)

make24_component(terminal USES wording PRIVATE PkgConfig::libedit PkgConfig::utf8proc)
make24_optimise_lightly(terminal)
