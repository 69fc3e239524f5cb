# results/ writes what batch/ gives. It is a target of its own, so that the core needs neither zlib
# nor iconv.
file(GLOB results CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} results/*.cpp)
make24_component(report EXCEPT ${results} USES game)
make24_inline_freely(report)

if(MAKE24_PROGRAM)
  add_subdirectory(results)
endif()
