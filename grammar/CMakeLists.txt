make24_component(grammar
  SOURCES parse_error.cpp parse_expression.cpp parse_hand.cpp prose.cpp scan_markup.cpp
  USES ast
  PRIVATE taocpp::pegtl)

# Compiled with its neighbours, the parser is inlined into frames too large for a small stack.
set_source_files_properties(parse_expression.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
