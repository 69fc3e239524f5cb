pkg_check_modules(libedit REQUIRED IMPORTED_TARGET libedit)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)

# The rest of the program. No hot loop runs through it.
make24_library(cli
  FOLDERS classroom/marking api/files repl cli
  EXCEPT cli/main.cpp
  LEVEL 1
  USES batch
  PRIVATE PkgConfig::libedit PkgConfig::utf8proc)
target_compile_definitions(make24_cli PRIVATE MAKE24_VERSION="${PROJECT_VERSION}")

add_executable(make24_program main.cpp)
target_link_libraries(make24_program PRIVATE make24_cli)
set_target_properties(make24_program PROPERTIES
  OUTPUT_NAME make24
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
