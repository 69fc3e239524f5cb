find_package(ZLIB REQUIRED)
find_package(Iconv REQUIRED)

make24_component(batch
  SOURCES
    csv.cpp
    encoding.cpp
    fields.cpp
    grader.cpp
    gzip.cpp
    header.cpp
    input.cpp
    json_rows.cpp
    json_scan.cpp
    json_text.cpp
    layout.cpp
    line_reader.cpp
    number_text.cpp
    puzzle_file.cpp
    puzzle_values.cpp
    result_writer.cpp
    row_parser.cpp
    row_reader.cpp
    samples.cpp
    source.cpp
    summary.cpp
    text_row.cpp
    totals.cpp
    verify_files.cpp
  USES verify
  PUBLIC Iconv::Iconv
  PRIVATE PkgConfig::utf8proc taocpp::pegtl Threads::Threads ZLIB::ZLIB)
