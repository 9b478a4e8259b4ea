# What `cmake --install` and the .deb deliver.
include(GNUInstallDirs)
set(root ${PROJECT_SOURCE_DIR})
set(share ${CMAKE_INSTALL_DATADIR})

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${root}/docs/minesweeper.6)
file(ARCHIVE_CREATE OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/minesweeper.6.gz PATHS ${root}/docs/minesweeper.6
     FORMAT raw COMPRESSION GZip)

install(TARGETS minesweeper)
install(FILES ${root}/assets/desktop/minesweeper.desktop DESTINATION ${share}/applications)
install(FILES ${root}/assets/desktop/minesweeper.xml DESTINATION ${share}/mime/packages)
install(FILES ${root}/assets/icon.svg DESTINATION ${share}/icons/hicolor/scalable/apps RENAME minesweeper.svg)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/minesweeper.6.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES ${root}/LICENSE TYPE DOC RENAME copyright)
install(FILES ${root}/third_party/README.md TYPE DOC RENAME third-party.md)
install(DIRECTORY ${root}/docs TYPE DOC PATTERN *.6 EXCLUDE)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Minesweeper authors")
set(CPACK_PACKAGE_DESCRIPTION
    "Classic, no-guess and fair modes, hints with proofs, a review of every\ngame, statistics and replays.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
