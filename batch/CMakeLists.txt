if(EMSCRIPTEN)
  # web/binding/marking/host stands in for the libraries, and a page writes no files.
  make24_component(batch
    EXCEPT bytes/decompress.cpp bytes/output_file.cpp bytes/zip.cpp
    USES game classroom)
else()
  find_package(ZLIB REQUIRED)
  find_package(LibLZMA REQUIRED)
  pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
  find_package(Iconv REQUIRED)
  # Linked in where it can be, since each shared library slows every start of the program.
  find_library(MAKE24_MINIZIP NAMES libminizip.a minizip REQUIRED)
  find_path(MAKE24_MINIZIP_HEADERS minizip/unzip.h REQUIRED)

  make24_component(batch
    USES game classroom
    PUBLIC Iconv::Iconv
    PRIVATE taocpp::pegtl Threads::Threads ${MAKE24_MINIZIP} ZLIB::ZLIB
            LibLZMA::LibLZMA PkgConfig::zstd)
  target_include_directories(make24_batch SYSTEM PRIVATE ${MAKE24_MINIZIP_HEADERS})
  make24_inline_freely(batch)
endif()

# Boost.Math is slow to compile, so it is kept out of the file that every change rebuilds. The
# other two bring in macros and names that the rest should not see.
set_source_files_properties(statistics/distributions.cpp bytes/zip.cpp formats/xlsx/xml.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
