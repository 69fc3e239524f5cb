make24_component(solver
  SOURCES budget.cpp distinct.cpp enumerate.cpp limits.cpp solution_list.cpp solve.cpp
  USES ast eval
  PUBLIC Threads::Threads)
