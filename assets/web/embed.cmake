# The fonts and sounds, made small enough to download.

# Latin, Greek and Cyrillic letters and common signs. stb_truetype reads neither hints nor layout tables.
foreach(weight regular medium)
  string(TOUPPER ${weight}_FONT font)
  set(subset ${CMAKE_CURRENT_BINARY_DIR}/${weight}.ttf)
  add_custom_command(OUTPUT ${subset} DEPENDS ${${font}} VERBATIM
                     COMMAND hb-subset ${${font}} --output-file=${subset} --no-hinting --notdef-outline
                             --layout-features-=* --drop-tables+=GPOS,GSUB,GDEF
                             --unicodes=20-17f,218-21b,384-3ce,400-45f,490-491,2010-2026,2030-203a,20ac,2190-2265,fffd)
  embed(${weight}_font ${subset})
endforeach()

foreach(sound ${sounds})
  set(wav ${CMAKE_CURRENT_SOURCE_DIR}/sounds/${sound}.wav)
  set(mp3 ${CMAKE_CURRENT_BINARY_DIR}/${sound}.mp3)
  add_custom_command(OUTPUT ${mp3} DEPENDS ${wav} COMMAND lame --quiet -V 5 ${wav} ${mp3} VERBATIM)
  embed(${sound}_sound ${mp3})
endforeach()

target_sources(assets PRIVATE web/chinese.cpp ${catalogue})
