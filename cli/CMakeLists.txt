make24_component(cli EXCEPT main.cpp USES files repl)
make24_optimise_lightly(cli)
target_compile_definitions(make24_cli PRIVATE MAKE24_VERSION="${PROJECT_VERSION}")

add_executable(make24_program main.cpp)
target_link_libraries(make24_program PRIVATE make24_cli)
set_target_properties(make24_program PROPERTIES
  OUTPUT_NAME make24
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
