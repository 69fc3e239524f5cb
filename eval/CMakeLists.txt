make24_component(eval USES grammar)
# An operator that a switch leaves out must not compile.
target_compile_options(make24_eval PRIVATE -Werror=switch)

# -O3 would spend its time on Boost's long numbers, and make no common step quicker.
if(NOT EMSCRIPTEN)
  target_compile_options(make24_eval PRIVATE $<$<NOT:$<CONFIG:Debug>>:-O2>)
endif()
