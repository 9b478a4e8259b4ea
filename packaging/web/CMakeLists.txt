# The program for the browser, and the static site around it.
set(root ${PROJECT_SOURCE_DIR})

target_compile_options(rules PRIVATE -Os)
target_compile_options(solver PRIVATE -Os)

# Emscripten refuses imports that it does not know, so it is given stand-ins, which main.js replaces.
set(page_header ${root}/engine/system/web/page.hpp)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${page_header})
file(READ ${page_header} declarations)
string(REGEX MATCHALL "page_[a-z0-9_]+" imports "${declarations}")
list(JOIN imports ": () => {}, " stand_ins)
set(library ${CMAKE_CURRENT_BINARY_DIR}/page_library.js)
file(CONFIGURE OUTPUT ${library} CONTENT "addToLibrary({ ${stand_ins}: () => {} });\n")

add_executable(game ${root}/game/web_main.cpp)
# Whole, since only the page and SDL call parts of the engine.
target_link_libraries(game PRIVATE ui -Wl,--whole-archive engine -Wl,--no-whole-archive)
set_target_properties(game PROPERTIES LINK_DEPENDS ${library})
target_link_options(game PRIVATE
  -Wno-version-check # toolchain.sh says why Binaryen is not the one that it expects.
  --no-entry --js-library=${library}
  -lexports.js # Keeps the names of imports and exports, by which the page knows them.
  -sENVIRONMENT=web -sMODULARIZE -sEXPORT_NAME=createRuntime -sINCOMING_MODULE_JS_API=instantiateWasm
  -sEXPORTED_FUNCTIONS=_malloc -sEXPORTED_RUNTIME_METHODS=FS -sFORCE_FILESYSTEM
  -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB -sTEXTDECODER=2 -sDYNAMIC_EXECUTION=0 -sGL_TRACK_ERRORS=0)

file(GLOB page_files CONFIGURE_DEPENDS ${root}/assets/web/*)
set(site ${PROJECT_BINARY_DIR}/site)
add_custom_command(OUTPUT ${site}/index.html VERBATIM
                   DEPENDS game ${page_files} ${root}/assets/icon.svg ${root}/assets/translations/zh_CN.po site.cmake
                   COMMAND ${CMAKE_COMMAND} -DROOT=${root} -DBUILD=${PROJECT_BINARY_DIR} -DFONT=${CHINESE_FONT}
                           -DESBUILD=${EMSCRIPTEN_ROOT_PATH}/node_modules/.bin/esbuild
                           -P ${CMAKE_CURRENT_SOURCE_DIR}/site.cmake)
add_custom_target(site DEPENDS ${site}/index.html)
