cmake_minimum_required(VERSION 3.16)
project(example LANGUAGES CXX)

find_package(make24 2 REQUIRED)
add_executable(example main.cpp)
target_link_libraries(example PRIVATE make24::make24)
