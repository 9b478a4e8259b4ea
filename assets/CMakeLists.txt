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
embed(regular_font ${REGULAR_FONT})
embed(medium_font ${MEDIUM_FONT})
foreach(sound open spread flag unflag lose win)
  embed(${sound}_sound sounds/${sound}.wav)
endforeach()

set(catalogue ${CMAKE_CURRENT_BINARY_DIR}/zh_CN.mo)
set(translation ${CMAKE_CURRENT_SOURCE_DIR}/translations/zh_CN.po)
add_custom_command(OUTPUT ${catalogue} DEPENDS ${translation} VERBATIM
                   COMMAND ${MSGFMT} --no-hash --output-file ${catalogue} ${translation})
embed(chinese_catalogue ${catalogue})
