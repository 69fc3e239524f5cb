make24_component(grammar
  SOURCES parse_error.cpp parse_expression.cpp parse_hand.cpp prose.cpp scan_markup.cpp
  USES ast
  PRIVATE taocpp::pegtl)
