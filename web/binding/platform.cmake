# How the core is compiled for WebAssembly. Its three libraries serve as headers alone.
set(MAKE24_HEADERS "" CACHE PATH "A folder with only boost/, fmt/ and tao/")
foreach(library Boost::headers fmt::fmt taocpp::pegtl Threads::Threads)
  add_library(${library} INTERFACE IMPORTED)
endforeach()
include_directories(SYSTEM ${MAKE24_HEADERS})
add_compile_definitions(FMT_HEADER_ONLY)
set(CMAKE_POSITION_INDEPENDENT_CODE OFF)
add_link_options(-fwasm-exceptions)

# The first hand waits for the download, so size counts for more than speed outside the search.
set(CMAKE_CXX_FLAGS_RELEASE -DNDEBUG)
set(is_hot $<STREQUAL:$<TARGET_PROPERTY:NAME>,make24_solver>)
add_compile_options(-fwasm-exceptions -msimd128 $<$<CONFIG:Release>:$<IF:${is_hot},-Os,-Oz>>)

# A size is 32 bits here, and cutting a longer number down to one is a fault.
add_compile_options(-Wshorten-64-to-32 $<$<BOOL:$ENV{MAKE24_WARNINGS_FAIL}>:-Werror>)
