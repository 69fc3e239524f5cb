# Debian's fmt and Catch2 are compiled for libstdc++, so these targets, made from their headers, take
# their place.
add_library(fmt::fmt INTERFACE IMPORTED)
add_compile_definitions(FMT_HEADER_ONLY)

file(CONFIGURE OUTPUT catch_main.cpp CONTENT "#define CATCH_CONFIG_MAIN\n#include <catch2/catch.hpp>\n")
add_library(catch_main STATIC ${PROJECT_BINARY_DIR}/catch_main.cpp)
add_library(Catch2::Catch2 ALIAS catch_main)
add_library(Catch2::Catch2WithMain ALIAS catch_main)
list(APPEND CMAKE_MODULE_PATH /usr/lib/cmake/Catch2)
