make24_component(grammar USES ast PRIVATE taocpp::pegtl)
