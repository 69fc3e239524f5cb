if(MAKE24_TESTS)
  find_program(Python_EXECUTABLE python3 HINTS /usr/bin)  # the one that the tests run under
endif()
find_package(Python 3.9 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 2.9 CONFIG REQUIRED)

# The module holds the program too, which a wheel runs as its command.
set(program_main ${PROJECT_SOURCE_DIR}/cli/main.cpp)
set_source_files_properties(${program_main} PROPERTIES COMPILE_DEFINITIONS main=make24_main)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
pybind11_add_module(make24_python NO_EXTRAS ${sources} ${program_main})
target_link_libraries(make24_python PRIVATE make24_cli)
target_compile_definitions(make24_python PRIVATE MAKE24_VERSION="${PROJECT_VERSION}")
set_target_properties(make24_python PROPERTIES OUTPUT_NAME _core LIBRARY_OUTPUT_DIRECTORY make24)

if(SKBUILD)
  install(TARGETS make24_python DESTINATION make24)
  if(MAKE24_BUNDLED_LICENSES)  # set by scripts/wheel
    install(DIRECTORY ${MAKE24_BUNDLED_LICENSES}/ DESTINATION ${SKBUILD_METADATA_DIR}/licenses)
  endif()
  return()
endif()

# With these beside the binding, PYTHONPATH=build/python imports the package.
file(GLOB package_files CONFIGURE_DEPENDS make24/*.py make24/*.pyi make24/py.typed)
file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/make24)
foreach(path IN LISTS package_files)
  cmake_path(GET path FILENAME name)
  file(CREATE_LINK ${path} ${CMAKE_CURRENT_BINARY_DIR}/make24/${name} SYMBOLIC)
endforeach()
