find_package(ZLIB REQUIRED)
find_package(LibLZMA REQUIRED)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
find_package(Iconv REQUIRED)

make24_component(batch
  USES verify
  PUBLIC Iconv::Iconv
  PRIVATE PkgConfig::utf8proc taocpp::pegtl Threads::Threads ZLIB::ZLIB
          LibLZMA::LibLZMA PkgConfig::zstd)
make24_inline_freely(batch)

# Boost.Math is slow to compile, so it is kept out of the file that every change rebuilds.
set_source_files_properties(statistics/distributions.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
