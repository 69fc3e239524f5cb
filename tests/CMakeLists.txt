find_package(Catch2 REQUIRED)
include(Catch)

# The system's Python comes first, because that is the one that system packages install into.
find_program(MAKE24_TEST_PYTHON python3 HINTS /usr/bin REQUIRED)

# The Catch2 tests of one code folder, which are the files in tests/<folder>.
function(make24_unit_tests folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  if(NOT sources)
    return()
  endif()
  add_executable(test_${folder} ${sources})
  target_link_libraries(test_${folder} PRIVATE make24_api Catch2::Catch2WithMain ${ARGN})
  # Optimising test code takes far longer than it saves.
  target_compile_options(test_${folder} PRIVATE -O0)
  # With Catch2 v2, a name that CMake splits as a list would pass without running.
  catch_discover_tests(test_${folder} TEST_PREFIX "${folder}: "
                       PROPERTIES FAIL_REGULAR_EXPRESSION "No test(s ran| cases matched)")
endfunction()

# Sets `variable` to a file that starts the target: itself, or a script that calls the emulator.
function(make24_launcher variable target)
  set(file $<TARGET_FILE:${target}>)
  if(CMAKE_CROSSCOMPILING_EMULATOR)
    list(JOIN CMAKE_CROSSCOMPILING_EMULATOR "' '" emulator)
    set(script "#!/bin/sh\nexec '${emulator}' '${file}' \"$@\"\n")
    set(file ${PROJECT_BINARY_DIR}/emulated/$<TARGET_FILE_NAME:${target}>)
    file(GENERATE OUTPUT ${file} CONTENT "${script}" FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
  endif()
  set(${variable} ${file} PARENT_SCOPE)
endfunction()
make24_launcher(program make24_program)

# Tests that run the real program, which they find in $MAKE24 and first on the PATH.
function(make24_program_tests name)
  add_test(NAME ${name}
           COMMAND ${MAKE24_TEST_PYTHON} -B -m pytest -q -p no:cacheprovider ${ARGN}
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT MAKE24=${program})
  if(MAKE24_PYTHON)
    set_property(TEST ${name} APPEND PROPERTY ENVIRONMENT PYTHONPATH=${PROJECT_BINARY_DIR}/python)
  endif()
endfunction()

make24_unit_tests(support)
make24_unit_tests(ast)
make24_unit_tests(grammar taocpp::pegtl)
make24_unit_tests(eval)
make24_unit_tests(solver)
make24_unit_tests(verify taocpp::pegtl)
make24_unit_tests(game)
make24_unit_tests(api make24::make24)
make24_unit_tests(batch make24_cli)
make24_unit_tests(classroom make24_cli)
make24_unit_tests(repl make24_cli)

make24_program_tests(transcripts test_transcripts.py)
make24_program_tests(answer_files batch)
make24_program_tests(classroom classroom)

if(MAKE24_PYTHON)
  make24_program_tests(python python)
endif()
make24_program_tests(prompt repl)
make24_program_tests(differential test_differential.py)
make24_program_tests(layers test_layers.py)
make24_program_tests(messages test_messages.py)
make24_program_tests(links test_links.py)
make24_program_tests(stored stored)

# The language cases, through every front end that is built.
add_executable(api_caller cases/api_caller.cpp)
target_link_libraries(api_caller PRIVATE make24::make24)
make24_launcher(api_caller api_caller)
make24_program_tests(cases cases)
set_property(TEST cases APPEND PROPERTY ENVIRONMENT MAKE24_API_CALLER=${api_caller})
