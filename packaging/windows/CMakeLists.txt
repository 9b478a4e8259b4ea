# The target `installer`, and what makes the program at home on Windows.
set(here ${CMAKE_CURRENT_SOURCE_DIR})
set(made ${CMAKE_CURRENT_BINARY_DIR})
find_program(RSVG_CONVERT rsvg-convert REQUIRED)
find_program(ICOTOOL icotool REQUIRED)
find_program(MAKENSIS makensis REQUIRED)

set(drawing ${PROJECT_SOURCE_DIR}/assets/icon.svg)
foreach(size 16 20 24 32 40 48 64 256)
  list(APPEND draw_sizes COMMAND ${RSVG_CONVERT} --width ${size} --output ${size}.png ${drawing})
  list(APPEND pictures ${size}.png)
endforeach()
list(TRANSFORM pictures REPLACE 256 --raw=256) # Windows reads that size compressed.
add_custom_command(OUTPUT minesweeper.ico DEPENDS ${drawing} VERBATIM
                   ${draw_sizes} COMMAND ${ICOTOOL} --create --output minesweeper.ico ${pictures})

configure_file(resources.rc.in resources.rc @ONLY)
add_library(resources OBJECT ${made}/resources.rc)
set_source_files_properties(${made}/resources.rc PROPERTIES
                            OBJECT_DEPENDS "${made}/minesweeper.ico;${here}/minesweeper.manifest")

# A shell waits only for a console program, and a double click opens a console for one. So the same code is
# linked as both kinds: minesweeper.exe to click, and minesweeper.com, which a shell finds first.
add_executable(minesweeper_com ${PROJECT_SOURCE_DIR}/game/main.cpp)
set_target_properties(minesweeper_com PROPERTIES OUTPUT_NAME minesweeper SUFFIX .com)
target_link_libraries(minesweeper_com PRIVATE cli ui)
set_target_properties(minesweeper PROPERTIES WIN32_EXECUTABLE ON)
foreach(program minesweeper minesweeper_com)
  target_link_libraries(${program} PRIVATE resources)
  target_link_options(${program} PRIVATE $<$<CONFIG:Release>:-s>)
endforeach()

# Debian's own record of the terms of all that is linked in.
set(notices "This program contains the following. SQLite, which it also contains, is in the public domain.\n")
foreach(package libsdl2-dev libimgui-dev libstb-dev libcli11-dev nlohmann-json3-dev libfmt-dev libutfcpp-dev
                fonts-roboto-unhinted fonts-droid-fallback mingw-w64-common nsis)
  file(READ /usr/share/doc/${package}/copyright terms)
  string(APPEND notices "\n\n======== ${package} ========\n\n${terms}")
endforeach()
file(READ /usr/share/common-licenses/Apache-2.0 terms)
file(WRITE ${made}/notices.new "${notices}\n\n======== Apache-2.0 ========\n${terms}")
file(COPY_FILE ${made}/notices.new ${made}/third-party.txt ONLY_IF_DIFFERENT)

set(installer ${PROJECT_BINARY_DIR}/minesweeper-${PROJECT_VERSION}-setup.exe)
add_custom_command(OUTPUT ${installer} VERBATIM
  DEPENDS installer.nsi minesweeper minesweeper_com ${made}/third-party.txt ${PROJECT_SOURCE_DIR}/LICENSE
  COMMAND ${MAKENSIS} -V2 -WX -INPUTCHARSET UTF8 -DVERSION=${PROJECT_VERSION} -DSOURCE=${PROJECT_SOURCE_DIR}
          -DBUILD=${PROJECT_BINARY_DIR} -DMADE=${made} -DOUTPUT=${installer} ${here}/installer.nsi)
add_custom_target(installer ALL DEPENDS ${installer})
