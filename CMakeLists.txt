cmake_minimum_required(VERSION 3.22)
project(make24
  VERSION 2.0.0
  DESCRIPTION "Exact interpreter, verifier and solver for the 24 game and its relatives"
  LANGUAGES CXX)

option(MAKE24_PROGRAM "Build the make24 program" ON)
option(MAKE24_PYTHON "Build the Python module" OFF)
option(MAKE24_TESTS "Build the tests" OFF)
option(MAKE24_FUZZ "Build the libFuzzer targets, with clang" OFF)
set(MAKE24_SANITIZE "" CACHE STRING "Sanitizers for -fsanitize, such as address,undefined")

if(MAKE24_PYTHON)
  set(MAKE24_PROGRAM ON)  # the module holds the program
endif()

include(scripts/cmake/Components.cmake)

if(EMSCRIPTEN)
  include(web/binding/platform.cmake)
else()
  find_package(Boost 1.74 CONFIG REQUIRED)
  find_package(fmt REQUIRED)
  find_package(pegtl REQUIRED)
  find_package(Threads REQUIRED)
endif()

# Each library uses only those before it.
set(folders grammar solver api)
if(EMSCRIPTEN)
  list(APPEND folders batch web/binding web/binding/marking)
elseif(MAKE24_PROGRAM)
  find_package(PkgConfig REQUIRED)
  list(APPEND folders batch cli)
endif()
foreach(folder IN LISTS folders)
  add_subdirectory(${folder})
endforeach()

if(EMSCRIPTEN)
  return()
endif()

if(MAKE24_PYTHON)
  add_subdirectory(python)
endif()

# A wheel, which scikit-build-core builds, holds only the Python package.
if(NOT SKBUILD)
  add_subdirectory(scripts/packaging)
endif()

if(MAKE24_FUZZ)
  add_subdirectory(tests/fuzz)
endif()

if(MAKE24_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
