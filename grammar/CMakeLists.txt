make24_component(grammar USES ast PRIVATE taocpp::pegtl)
make24_inline_freely(grammar)
