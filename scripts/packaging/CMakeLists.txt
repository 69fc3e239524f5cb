# What `cmake --install` installs, and the .deb that holds it.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(config_dir ${CMAKE_INSTALL_LIBDIR}/cmake/make24)
install(TARGETS make24 EXPORT make24 INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/api/include/ TYPE INCLUDE)
install(EXPORT make24 NAMESPACE make24:: FILE make24Config.cmake DESTINATION ${config_dir})
write_basic_package_version_file(make24ConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/make24ConfigVersion.cmake DESTINATION ${config_dir})
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE TYPE DOC RENAME copyright)

if(NOT MAKE24_PROGRAM)
  return()
endif()

add_executable(make24_describe completions.cpp describe.cpp man_page.cpp)
target_link_libraries(make24_describe PRIVATE make24_cli)
target_compile_definitions(make24_describe PRIVATE MAKE24_VERSION="${PROJECT_VERSION}")

set(descriptions make24.1.gz make24.bash make24.zsh make24.fish)
add_custom_command(OUTPUT ${descriptions}
  BYPRODUCTS make24.1
  COMMAND make24_describe
  COMMAND gzip -9 -n -k -f make24.1
  DEPENDS make24_describe
  COMMENT "Writing the man page and the completions")
add_custom_target(make24_descriptions ALL DEPENDS ${descriptions})

set(made ${CMAKE_CURRENT_BINARY_DIR})
set(share ${CMAKE_INSTALL_DATADIR})
install(TARGETS make24_program)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ TYPE DOC)
install(FILES ${made}/make24.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${made}/make24.bash DESTINATION ${share}/bash-completion/completions RENAME make24)
install(FILES ${made}/make24.fish DESTINATION ${share}/fish/vendor_completions.d)
# Debian's zsh reads vendor-completions under /usr, and site-functions only under /usr/local. The
# prefix is not known until the time of installing.
install(CODE "
  set(folder site-functions)
  if(CMAKE_INSTALL_PREFIX MATCHES \"^/usr/?$\" AND EXISTS /etc/debian_version)
    set(folder vendor-completions)
  endif()
  cmake_path(APPEND CMAKE_INSTALL_PREFIX \"${share}\" zsh \${folder} OUTPUT_VARIABLE folder)
  file(INSTALL \"${made}/make24.zsh\" DESTINATION \"\${folder}\" RENAME _make24)")

set(CPACK_GENERATOR DEB)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The make24 authors" CACHE STRING "The maintainer named in the .deb")
set(CPACK_PACKAGE_DESCRIPTION
"make24 judges answers to the 24 game and Countdown in exact arithmetic, one at
a time or by the file, lists solutions, and deals puzzles. This package holds
the program and the C++ library with its header.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION math)
# Dependencies are read from the binaries, so they are right for the system that built them.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
include(CPack)
