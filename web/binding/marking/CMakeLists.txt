# The readers and the grader as a second module, web/generated/marking.js. Only the marking page
# loads it, so the core stays small.
make24_library(files FOLDERS classroom/marking api/files USES batch)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(make24_marking ${sources})
target_link_libraries(make24_marking PRIVATE make24_files embind)
set_target_properties(make24_marking PROPERTIES
  OUTPUT_NAME marking
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_SOURCE_DIR}/web/generated)

get_target_property(core_options make24_web LINK_OPTIONS)
target_link_options(make24_marking PRIVATE ${core_options})
