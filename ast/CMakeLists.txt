make24_component(ast
  SOURCES hand.cpp print.cpp print_tree.cpp source_text.cpp tree.cpp
  PUBLIC Boost::headers fmt::fmt
  PRIVATE PkgConfig::utf8proc)
