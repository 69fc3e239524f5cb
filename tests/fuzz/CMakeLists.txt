# Each file is one libFuzzer target, with the seeds in corpus/<name>. scripts/fuzz runs them all.
foreach(name codes expression extract files hand patterns steps workbook)
  add_executable(fuzz_${name} ${name}.cpp)
  target_link_libraries(fuzz_${name} PRIVATE make24_api)
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
endforeach()
target_link_libraries(fuzz_files PRIVATE make24_cli)
target_link_libraries(fuzz_patterns PRIVATE make24_cli)
target_link_libraries(fuzz_workbook PRIVATE make24_cli)
