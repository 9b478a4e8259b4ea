# What `cmake --install` and the .deb deliver.
include(GNUInstallDirs)
set(root ${PROJECT_SOURCE_DIR})
set(share ${CMAKE_INSTALL_DATADIR})

# Debian wants someone to write to.
execute_process(COMMAND git log -1 "--format=%an <%ae>" WORKING_DIRECTORY ${root}
                OUTPUT_VARIABLE last_author OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
if(NOT last_author)
  set(last_author "The Minesweeper authors")
endif()
set(MINESWEEPER_MAINTAINER "${last_author}" CACHE STRING "The package's maintainer, as NAME <ADDRESS>")

# As Debian asks: at the best compression, and with no time stamp.
function(install_compressed file destination)
  cmake_path(GET file FILENAME name)
  set(compressed ${CMAKE_CURRENT_BINARY_DIR}/${name}.gz)
  execute_process(COMMAND gzip -9n INPUT_FILE ${file} OUTPUT_FILE ${compressed} COMMAND_ERROR_IS_FATAL ANY)
  install(FILES ${compressed} DESTINATION ${destination})
endfunction()

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${root}/docs/minesweeper.6)
install_compressed(${root}/docs/minesweeper.6 ${CMAKE_INSTALL_MANDIR}/man6)
string(TIMESTAMP package_date "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(READ changelog.in changelog)
string(CONFIGURE "${changelog}" changelog @ONLY)
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/changelog "${changelog}")
install_compressed(${CMAKE_CURRENT_BINARY_DIR}/changelog ${CMAKE_INSTALL_DOCDIR})

install(TARGETS minesweeper)
install(FILES ${root}/assets/desktop/minesweeper.desktop DESTINATION ${share}/applications)
install(FILES ${root}/assets/desktop/minesweeper.xml DESTINATION ${share}/mime/packages)
install(FILES ${root}/assets/icon.svg DESTINATION ${share}/icons/hicolor/scalable/apps RENAME minesweeper.svg)
install(FILES lintian-overrides DESTINATION ${share}/lintian/overrides RENAME minesweeper)
install(FILES ${root}/CHANGELOG.md TYPE DOC OPTIONAL)
install(FILES ${root}/LICENSE TYPE DOC RENAME copyright)
install(FILES ${root}/third_party/README.md TYPE DOC RENAME third-party.md)
install(DIRECTORY ${root}/docs TYPE DOC PATTERN *.6 EXCLUDE)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "${MINESWEEPER_MAINTAINER}")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "mine-clearing logic game that never makes you guess")
set(CPACK_PACKAGE_DESCRIPTION
    "Classic, no-guess and fair modes, hints with proofs, a review of every\ngame, statistics and replays.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
