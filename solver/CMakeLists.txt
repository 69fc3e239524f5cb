make24_library(solver FOLDERS eval solver LEVEL 2 USES grammar)

if(EMSCRIPTEN)
  # The loops that are worth their size in the browser.
  set_source_files_properties(large/half_tables.cpp large/meet_in_middle.cpp PROPERTIES COMPILE_OPTIONS -O2)
  set_source_files_properties(large/residues.cpp PROPERTIES COMPILE_OPTIONS -O3)
else()
  # Of all that -O3 adds, the searches gain only from vector instructions.
  set(vectorise $<$<CXX_COMPILER_ID:GNU>:-ftree-vectorize$<SEMICOLON>-fvect-cost-model=dynamic>)
  target_compile_options(make24_solver PRIVATE $<$<NOT:$<CONFIG:Debug>>:${vectorise}>)
endif()
