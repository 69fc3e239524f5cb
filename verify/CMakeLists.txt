make24_component(verify USES solver PRIVATE taocpp::pegtl)
