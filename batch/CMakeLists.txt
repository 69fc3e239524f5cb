if(EMSCRIPTEN)
  # web/binding/marking/host stands in for the libraries, and a page writes no files.
  make24_library(batch
    FOLDERS batch
    EXCEPT batch/bytes/decompress batch/bytes/output_file batch/bytes/zip batch/formats/xlsx/xml_events
    USES api)
else()
  find_package(ZLIB REQUIRED)
  find_package(LibLZMA REQUIRED)
  pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
  find_package(Iconv REQUIRED)
  find_package(EXPAT REQUIRED)
  pkg_check_modules(libzip REQUIRED libzip>=1.6)
  find_path(MAKE24_RAPIDJSON_HEADERS rapidjson/reader.h REQUIRED)

  make24_library(batch
    FOLDERS batch
    LEVEL 2
    USES api
    PRIVATE Threads::Threads ZLIB::ZLIB LibLZMA::LibLZMA PkgConfig::zstd Iconv::Iconv EXPAT::EXPAT)
  make24_inline_freely(batch)
  target_include_directories(make24_batch SYSTEM PRIVATE
    ${MAKE24_RAPIDJSON_HEADERS} ${libzip_INCLUDE_DIRS})

  # Among the other files, RapidJSON's calls for each byte would not be inlined.
  set_source_files_properties(fields/json_text.cpp PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON
    COMPILE_OPTIONS $<$<NOT:$<CONFIG:Debug>>:-O3>)

  # bytes/zip.cpp says why libzip is loaded late. That needs a folder which the loader searches by
  # itself. A wheel links it, and so gets a copy of it.
  list(GET libzip_LINK_LIBRARIES 0 libzip)
  file(REAL_PATH ${libzip} libzip)
  cmake_path(GET libzip PARENT_PATH libzip_folder)
  if(NOT SKBUILD AND libzip_folder IN_LIST CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES
     AND libzip MATCHES "libzip\\.so\\.([0-9]+)")
    set(CPACK_DEBIAN_PACKAGE_DEPENDS libzip${CMAKE_MATCH_1} PARENT_SCOPE)
    target_compile_definitions(make24_batch PRIVATE MAKE24_LIBZIP_FILE="${CMAKE_MATCH_0}")
    target_link_libraries(make24_batch PRIVATE ${CMAKE_DL_LIBS})
  else()
    target_link_libraries(make24_batch PRIVATE ${libzip_LINK_LIBRARIES})
  endif()
endif()
