# All that works without the libraries of the file readers.
make24_library(api
  FOLDERS verify game classroom/worksheets api
  EXCEPT api/files/ api/make24.cpp
  LEVEL 2
  USES solver)
make24_inline_freely(api)

if(SKBUILD OR EMSCRIPTEN)
  return()
endif()

# Shared, so that callers need neither the headers nor the link flags of our dependencies.
add_library(make24 SHARED make24.cpp)
add_library(make24::make24 ALIAS make24)
target_link_libraries(make24 PRIVATE make24_api)
target_compile_definitions(make24 PRIVATE MAKE24_VERSION="${PROJECT_VERSION}")
target_compile_features(make24 INTERFACE cxx_std_17)
target_include_directories(make24 PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
set_target_properties(make24 PROPERTIES
  VERSION ${PROJECT_VERSION}
  SOVERSION ${PROJECT_VERSION_MAJOR})
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  target_link_options(make24 PRIVATE LINKER:--exclude-libs,ALL)
endif()
