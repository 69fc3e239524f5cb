make24_component(support PUBLIC Boost::headers fmt::fmt Threads::Threads)
