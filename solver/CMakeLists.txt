make24_component(solver USES eval)
# An operator that a switch leaves out must not compile.
target_compile_options(make24_solver PRIVATE -Werror=switch)

# Distributions build with -O2, at which the filter's loop is not vectorised.
set_source_files_properties(large/residues.cpp PROPERTIES COMPILE_OPTIONS $<$<NOT:$<CONFIG:Debug>>:-O3>)
# A fused multiply-add would round a difficulty differently on some processors.
set_source_files_properties(puzzles/difficulty.cpp PROPERTIES COMPILE_OPTIONS -ffp-contract=off)
# The loops that are worth their size in the browser.
if(EMSCRIPTEN)
  set_source_files_properties(large/half_tables.cpp large/meet_in_middle.cpp PROPERTIES COMPILE_OPTIONS -O2)
endif()
