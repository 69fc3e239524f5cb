make24_component(repl
  SOURCES output.cpp terminal.cpp watch.cpp
  USES verify solver)
