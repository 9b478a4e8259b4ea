add_library(assets STATIC)
target_include_directories(assets PUBLIC ${PROJECT_SOURCE_DIR})
target_compile_options(assets PRIVATE -Wno-overlength-strings)

function(embed name file)
  cmake_path(ABSOLUTE_PATH file)
  set(script ${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake)
  add_custom_command(OUTPUT ${name}.cpp DEPENDS ${file} ${script} VERBATIM
                     COMMAND ${CMAKE_COMMAND} -DNAME=${name} -DINPUT=${file} -DOUTPUT=${name}.cpp -P ${script})
  target_sources(assets PRIVATE ${name}.cpp)
endfunction()

embed(atlas atlas.png)
set(catalogue ${CMAKE_CURRENT_BINARY_DIR}/zh_CN.mo)
set(translation ${CMAKE_CURRENT_SOURCE_DIR}/translations/zh_CN.po)
add_custom_command(OUTPUT ${catalogue} DEPENDS ${translation} VERBATIM
                   COMMAND ${MSGFMT} --no-hash --output-file ${catalogue} ${translation})

set(sounds open spread flag unflag lose win)
if(EMSCRIPTEN)
  include(web/embed.cmake)
else()
  embed(chinese_messages ${catalogue})
  embed(regular_font ${REGULAR_FONT})
  embed(medium_font ${MEDIUM_FONT})
  foreach(sound ${sounds})
    embed(${sound}_sound sounds/${sound}.wav)
  endforeach()

  # Too large to compile as a string, so the assembler includes it.
  target_sources(assets PRIVATE chinese_font.cpp)
  set_source_files_properties(chinese_font.cpp PROPERTIES OBJECT_DEPENDS ${CHINESE_FONT} SKIP_UNITY_BUILD_INCLUSION ON
    COMPILE_DEFINITIONS "FONT_FILE=\"${CHINESE_FONT}\";READ_ONLY_SECTION=\"$<IF:$<BOOL:${WIN32}>,.rdata,.rodata>\"")
endif()
