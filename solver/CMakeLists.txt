make24_component(solver
  SOURCES
    budget.cpp
    census.cpp
    deal.cpp
    difficulty.cpp
    distinct.cpp
    enumerate.cpp
    find_all.cpp
    find_closest.cpp
    find_one.cpp
    four_cards.cpp
    groups.cpp
    hand_space.cpp
    limits.cpp
    meet.cpp
    parallel.cpp
    parts.cpp
    selections.cpp
    shrink.cpp
    sieve.cpp
    solution_list.cpp
    solve.cpp
    whole_sweep.cpp
  USES ast eval
  PUBLIC Threads::Threads)

# Distributions build with -O2, at which the sieve's loop is not vectorised.
set_source_files_properties(sieve.cpp PROPERTIES COMPILE_OPTIONS $<$<NOT:$<CONFIG:Debug>>:-O3>)
# A fused multiply-add would round a difficulty differently on some processors.
set_source_files_properties(difficulty.cpp PROPERTIES COMPILE_OPTIONS -ffp-contract=off)
