make24_component(eval USES grammar)
# An operator that a switch leaves out must not compile.
target_compile_options(make24_eval PRIVATE -Werror=switch)
