make24_component(verify USES solver PRIVATE taocpp::pegtl)
make24_inline_freely(verify)
