make24_component(verify
  SOURCES check_cards.cpp extract.cpp json.cpp judge.cpp judge_equation.cpp puzzle_text.cpp
          read_step.cpp settings.cpp solution_text.cpp table.cpp verdict.cpp
  USES ast grammar eval solver)
