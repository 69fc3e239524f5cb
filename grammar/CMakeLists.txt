make24_library(grammar
  FOLDERS support ast grammar
  LEVEL 3
  PUBLIC Boost::headers fmt::fmt Threads::Threads
  PRIVATE taocpp::pegtl)
make24_inline_freely(grammar)
