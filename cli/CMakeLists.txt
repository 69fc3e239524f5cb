make24_component(cli EXCEPT main.cpp USES files repl)
make24_optimise_lightly(cli)

add_executable(make24_program main.cpp)
target_link_libraries(make24_program PRIVATE make24_cli)
target_compile_definitions(make24_program PRIVATE MAKE24_VERSION="${PROJECT_VERSION}")
set_target_properties(make24_program PROPERTIES
  OUTPUT_NAME make24
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
