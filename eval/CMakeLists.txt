make24_component(eval
  SOURCES deck.cpp evaluate.cpp rational.cpp rules.cpp
  USES ast)
