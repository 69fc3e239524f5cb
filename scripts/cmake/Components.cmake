# How every folder of the project is compiled.

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# The compiler spends most of its time on library headers and their templates, once for each file.
# So the folders are gathered into five libraries, and each is compiled as one file. Names in
# anonymous namespaces must therefore be unique within a library.
option(CMAKE_UNITY_BUILD "Compile each library as one file" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)

# Designated initializers leave fields at their defaults on purpose.
add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  add_compile_options(-Wno-restrict)  # g++ 12 warns falsely inside std::string
endif()

# An operator that a switch leaves out must not compile.
add_compile_options(-Werror=switch)
# A fused multiply-add would round a difficulty or an interval differently on ARM.
add_compile_options(-ffp-contract=off)
# On files this large, g++ would keep stopping to collect its own garbage.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=1000000>)

if(MAKE24_SANITIZE)
  add_compile_options(-fsanitize=${MAKE24_SANITIZE} -fno-sanitize-recover=all
                      -fno-omit-frame-pointer)
  # With no optimising, these check every member access again, which doubles the time. The fuzz
  # preset is optimised, and keeps them.
  if(MAKE24_TESTS AND MAKE24_SANITIZE MATCHES undefined AND CMAKE_CXX_COMPILER_ID MATCHES Clang)
    add_compile_options(-fno-sanitize=alignment,function,null,pointer-overflow,vptr)
  endif()
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${MAKE24_SANITIZE})
endif()

# The library make24_<name>, from FOLDERS and all below them, but for the paths that start as one of
# EXCEPT does. USES names the libraries that it may call. It is optimised at LEVEL, except in the
# browser, where size decides.
function(make24_library name)
  cmake_parse_arguments(ARG "" "LEVEL" "FOLDERS;EXCEPT;USES;PUBLIC;PRIVATE" ${ARGN})
  set(sources)
  foreach(folder IN LISTS ARG_FOLDERS)
    file(GLOB_RECURSE found CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
         ${PROJECT_SOURCE_DIR}/${folder}/*.cpp)
    list(APPEND sources ${found})
  endforeach()
  foreach(path IN LISTS ARG_EXCEPT)
    list(FILTER sources EXCLUDE REGEX "^${path}")
  endforeach()
  list(TRANSFORM sources PREPEND ${PROJECT_SOURCE_DIR}/)
  list(TRANSFORM ARG_USES PREPEND make24_)
  add_library(make24_${name} STATIC ${sources})
  if(NOT EMSCRIPTEN)
    target_compile_options(make24_${name} PRIVATE $<$<NOT:$<CONFIG:Debug>>:-O${ARG_LEVEL}>)
  endif()
  target_include_directories(make24_${name} PUBLIC ${PROJECT_SOURCE_DIR})
  target_link_libraries(make24_${name} PUBLIC ${ARG_USES} ${ARG_PUBLIC} PRIVATE ${ARG_PRIVATE})
  # Coverage guides a fuzzer. Beside the tests, only the readers have it, and only its cheapest kind.
  if(MAKE24_FUZZ AND NOT MAKE24_TESTS)
    target_compile_options(make24_${name} PRIVATE -fsanitize=fuzzer-no-link)
  elseif(MAKE24_FUZZ AND name MATCHES "^(grammar|api|batch)$")
    target_compile_options(make24_${name} PRIVATE -fsanitize-coverage=inline-8bit-counters,pc-table)
  endif()
  # The property tests spend their time here, and would take minutes with no optimising.
  if(MAKE24_SANITIZE AND name STREQUAL solver)
    target_compile_options(make24_${name} PRIVATE $<$<CONFIG:Debug>:-O1>)
  endif()
endfunction()

# For a library that every judged answer runs through. As one file, it uses up g++'s usual allowance
# before its small helpers are inlined.
function(make24_inline_freely name)
  target_compile_options(make24_${name} PRIVATE $<$<CXX_COMPILER_ID:GNU>:--param=inline-unit-growth=120>)
endfunction()
